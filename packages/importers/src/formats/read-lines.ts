import { midSeasonOf } from "../dates/fill-years";
import { assertFitsSeason, problemAt } from "../fixture";
import type { Problem } from "../reading";
import { type Entry, type Listing, MAX_PROBLEMS, MAX_TEXT_LENGTH, tidy } from "./listing";
import { type Heading, readLine } from "./read-line";

/** A minute beside a name, as in `Maier 12'` or `(46' Groß)`. */
const MINUTE = /(?<!\(\d*)\d['’]|\d['’] \p{L}/u;
const SCORE = /\b\d\d? ?[-–] ?\d\d?\b/;
/** Scorers in brackets after a match. A minute with no name says that it is still being played. */
const TRAILING_SCORERS = /(?<=.) [([](?=[^)\]]*\p{Lu}\p{L})[^)\]]*\d['’].*$/u;

/** Reads Football.TXT in each of its syntaxes, and the plain lines that are a part of it. */
export function readLines(lines: readonly { readonly line: number; readonly text: string }[]): Listing {
  const entries: Entry[] = [];
  const problems: Problem[] = [];
  const titles: string[] = [];
  let heading: Heading = { stage: "", round: "" };

  for (const { line, text: raw } of lines) {
    if (problems.length > MAX_PROBLEMS) break;
    const whole = tidy(raw);
    if (!/[\p{L}\d]/u.test(whole) || listsPlayers(whole)) continue;
    const text = whole.replace(/ #.*/, "").replace(/^\*+(.*[^*])\*+$/, "$1");
    const read =
      text.length > MAX_TEXT_LENGTH ? undefined : readLine(text.replace(TRAILING_SCORERS, ""), heading);
    if (read) {
      heading = read.heading;
      const round = [heading.stage, heading.round, heading.leg].filter(Boolean).join(", ");
      if (read.match) assertFitsSeason(entries.push({ line, round, moment: heading.moment, ...read.match }));
      if (!read.unread) continue;
    }
    if (/^[=#]/.test(text) || (entries.length === 0 && isSeasonTitle(text))) titles.push(whole);
    else problems.push(problemAt(line, "unreadable_line", read?.unread ?? whole));
  }
  return { entries, problems, title: titles.join("\n") };
}

/** Football.TXT lists scorers and line-ups under a match, and their hyphens would make matches of them. */
function listsPlayers(line: string): boolean {
  const text = line.slice(0, MAX_TEXT_LENGTH).replace(/ #.*/, "");
  return MINUTE.test(text) && (/^[([](?!\d+\))/.test(text) || !SCORE.test(text));
}

function isSeasonTitle(text: string): boolean {
  return midSeasonOf(text) !== undefined && !/ vs?\.? |\b\d-\d\b/.test(text);
}
