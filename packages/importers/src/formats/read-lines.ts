import { type MatchLine, parseMatchLine } from "../cells/parse-match-line";
import { midSeasonOf } from "../dates/fill-years";
import { type Moment, takeMoment } from "../dates/take-moment";
import { assertFitsSeason, problemAt } from "../fixture";
import type { Problem } from "../reading";
import { isRoundLabel } from "../rounds/parse-round";
import { type Entry, type Listing, MAX_PROBLEMS, MAX_TEXT_LENGTH, tidy } from "./listing";

const ROUND_MARK = /^(?:»|▪+\ufe0f?|::) ?/;
const LIST_MARK = /^(?:[-*•·]|\(\d+\)|\d\d?\)|\d\d?\.(?! (?:FC|FSV|SC)\b)) /;
/** Football.TXT lists the scorers under a match in brackets, over one line or several. */
const SCORERS = /^[([].*\d['’]|\d['’].*[)\];,]$/;

/** What the lines above say about the next match. */
interface Heading {
  readonly stage: string;
  readonly round: string;
  readonly moment?: Moment;
}

/** Reads Football.TXT in each of its syntaxes, and the plain lines that are a part of it. */
export function readLines(lines: readonly { readonly line: number; readonly text: string }[]): Listing {
  const entries: Entry[] = [];
  const problems: Problem[] = [];
  const titles: string[] = [];
  let heading: Heading = { stage: "", round: "" };

  for (const { line, text: raw } of lines) {
    if (problems.length > MAX_PROBLEMS) break;
    if (!/[\p{L}\d]/u.test(raw)) continue;
    const whole = tidy(raw);
    const text = whole.replace(/ #.*/, "").replace(/^\*+(.*[^*])\*+$/, "$1");
    const read = text.length > MAX_TEXT_LENGTH ? undefined : readLine(text, heading);
    if (read) {
      heading = read.heading;
      const round = [heading.stage, heading.round].filter(Boolean).join(", ");
      if (read.match) assertFitsSeason(entries.push({ line, round, moment: heading.moment, ...read.match }));
    } else if (/^[=#]/.test(text) || (entries.length === 0 && isSeasonTitle(text))) titles.push(whole);
    else if (!SCORERS.test(text.slice(0, MAX_TEXT_LENGTH)))
      problems.push(problemAt(line, "unreadable_line", whole));
  }
  return { entries, problems, title: titles.join("\n") };
}

function readLine(text: string, above: Heading): { heading: Heading; match?: MatchLine } | undefined {
  if (text.startsWith("==")) return { heading: { stage: text.replace(/^[= ]+|[= ]+$/g, ""), round: "" } };
  if (/^[=#]/.test(text)) return undefined;
  if (ROUND_MARK.test(text)) return { heading: underRound(above, text.replace(ROUND_MARK, "")) };

  const [, label = "", afterLabel = ""] = /^([^:]+): (.+)/.exec(text) ?? [];
  if (isRoundLabel(label)) {
    const heading = underRound(above, label);
    return readLine(afterLabel, heading) ?? { heading };
  }

  const [own, rest] = takeMoment(text.replace(/^[-*•·] /, ""));
  // A time holds for the lines below it, until the next date.
  const heading = own ? { ...above, moment: own.date ? own : onDate(above.moment, own) } : above;
  if (rest === "") return { heading };

  const match = parseMatchLine(rest.replace(LIST_MARK, ""));
  if (match && ![match.teamA, match.teamB, rest].some(isRoundLabel)) {
    const moment = match.moment?.date ? match.moment : onDate(heading.moment, match.moment);
    return { heading, match: { ...match, moment } };
  }
  const isRound = isRoundLabel(rest) || isRoundLabel(match?.teamB ?? "");
  return isRound && !match?.score ? { heading: { ...underRound(above, rest), moment: own } } : undefined;
}

function underRound({ stage }: Heading, label: string): Heading {
  return { stage, round: label.replace(/ ?\|.*|:$/, "") };
}

function onDate(above: Moment | undefined, timed: Moment | undefined): Moment | undefined {
  return timed ? { date: above?.date, time: timed.time, text: above?.text ?? timed.text } : above;
}

function isSeasonTitle(text: string): boolean {
  return midSeasonOf(text) !== undefined && !/ vs?\.? |\b\d-\d\b/.test(text);
}
