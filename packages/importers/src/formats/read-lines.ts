import { type MatchLine, parseMatchLine } from "../cells/parse-match-line";
import { midSeasonOf } from "../dates/fill-years";
import { type Moment, takeMoment } from "../dates/take-moment";
import { assertFitsSeason, problemAt } from "../fixture";
import type { Problem } from "../reading";
import { isRoundLabel, takeRound } from "../rounds/parse-round";
import { type Entry, type Listing, MAX_PROBLEMS, MAX_TEXT_LENGTH, tidy } from "./listing";

const ROUND_MARK = /^(?:»|▪+\ufe0f?|::) ?/;
const LIST_MARK = /^(?:[-*•·]|\(\d+\)|\d\d?\)|\d\d?\.(?! (?:FC|FSV|SC)\b)) /;
/** Football.TXT lists the scorers under a match in brackets, over one line or several. */
const SCORERS = /^[([].*\d['’]|\d['’].*[)\];,]$/;

/** Words beside a round, such as its venue, are a remark. Two numbers or two sides are more than that. */
const IS_DATA = /\d\D+\d| (?:[-–—]|vs?\.?) /;

/** What the lines above say about the next match. */
interface Heading {
  readonly stage: string;
  readonly round: string;
  readonly moment?: Moment;
}

interface Line {
  readonly heading: Heading;
  readonly match?: MatchLine;
  /** What follows a round and could not be read. */
  readonly unread?: string;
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
      if (!read.unread) continue;
    }
    if (/^[=#]/.test(text) || (entries.length === 0 && isSeasonTitle(text))) titles.push(whole);
    else if (!SCORERS.test(text.slice(0, MAX_TEXT_LENGTH)))
      problems.push(problemAt(line, "unreadable_line", read?.unread ?? whole));
  }
  return { entries, problems, title: titles.join("\n") };
}

function readLine(text: string, above: Heading): Line | undefined {
  if (text.startsWith("==")) return { heading: { stage: text.replace(/^[= ]+|[= ]+$/g, ""), round: "" } };
  if (/^[=#]/.test(text)) return undefined;
  if (ROUND_MARK.test(text)) return { heading: underRound(above, text.replace(ROUND_MARK, "")) };

  const bare = text.replace(/^[-*•·] /, "");
  const [moment, rest] = isRoundLabel(bare) ? [undefined, bare] : takeMoment(bare);
  const [label, afterLabel] = takeRound(rest);
  const asRound = { ...underRound(above, rest), moment };
  if (label) {
    const remark = afterLabel.replace(/^\|.*/, "");
    const read = readMatch(remark, { ...underRound(above, label), moment });
    return read && !(read.match && remark.startsWith("("))
      ? read
      : { heading: asRound, unread: IS_DATA.test(remark) ? remark : undefined };
  }
  // As in "Champions League - Jornada 1".
  const { teamB = "", score } = parseMatchLine(rest) ?? {};
  return isRoundLabel(teamB) && !score ? { heading: asRound } : readMatch(bare, above);
}

/** Reads a moment, a match or both. */
function readMatch(text: string, above: Heading): Line | undefined {
  const [own, rest] = takeMoment(text);
  // A time holds for the lines below it, until the next date.
  const heading = own ? { ...above, moment: own.date ? own : onDate(above.moment, own) } : above;
  if (rest === "") return { heading };

  const match = parseMatchLine(rest.replace(LIST_MARK, ""));
  if (!match || [match.teamA, match.teamB].some(isRoundLabel)) return undefined;
  const moment = match.moment?.date ? match.moment : onDate(heading.moment, match.moment);
  return { heading, match: { ...match, moment } };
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
