import { yearsIn } from "../dates/fill-years";
import type { Entry, Listing } from "../dates/listing";
import { MAX_MATCHES, problemAt } from "../fixture";
import { MAX_TEXT_LENGTH, tidy } from "../plain-text";
import { MAX_PROBLEMS, type Problem } from "../reading";
import { isRoundLabel, legIn } from "../rounds/parse-round";
import { teamKey } from "../team-key";
import { type Heading, headingPast, readLine } from "./read-line";

const MINUTE = /\d['’](?!\d)/;
/** As WhatsApp writes it on an iPhone, on the web and on Android. */
const SENT_AT = [
  String.raw`\[[\d/.]{6,10},? \d\d?:\d\d:\d\d[ apm.]*\]`,
  String.raw`\[\d\d?:\d\d[ apm.]*, [\d/.]{6,10}\]`,
  String.raw`\d\d?/\d\d?/\d\d, \d\d?:\d\d[ apm.]* -`,
];
const SENDER = new RegExp(String.raw`^(?:${SENT_AT.join("|")}) ([^:\d]{1,40}|\+[\d ]+): `, "i");
const SCORE = /\b\d\d? ?[-–:] ?\d\d?\b/;

/** Reads Football.TXT in each of its syntaxes, and the plain lines that are a part of it. */
export function readLines(
  lines: readonly { readonly line: number; readonly text: string }[],
  firstRound = "",
): Listing {
  const entries: Entry[] = [];
  const problems: Problem[] = [];
  const titles: string[] = [];
  let heading: Heading = { stage: "", round: firstRound };
  const venues = new Set<Entry>();
  let dateAlone: Problem | undefined;

  for (const { line, text: raw } of lines) {
    if (problems.length > MAX_PROBLEMS || entries.length > MAX_MATCHES) break;
    const whole = tidy(raw);
    if (!/[\p{L}\d]/u.test(whole) || (entries.at(-1)?.score && listsPlayers(raw))) continue;
    const text = withoutSender(whole)
      .replace(/ #.*/, "")
      .replace(/^\*+(.*[^*])\*+$/, "$1");
    const read = text.length > MAX_TEXT_LENGTH ? undefined : readLine(text, heading);
    if (read) {
      const isDate = !read.match && read.heading.moment !== heading.moment && read.heading.moment;
      dateAlone = isDate ? problemAt(line, "date_below", whole) : undefined;
      heading = read.heading;
      const round = [heading.stage, heading.round, heading.leg].filter(Boolean).join(", ");
      const entry = read.match && { line, round, moment: heading.moment, ...read.match };
      if (entry) entries.push(entry);
      if (entry && read.mayBeVenue) venues.add(entry);
      if (!read.unread) continue;
    }
    if (/^[=#]/.test(text) || (entries.length === 0 && isSeasonTitle(text))) {
      titles.push(whole);
      continue;
    }
    const past = read ? heading : headingPast(text.slice(0, MAX_TEXT_LENGTH), heading);
    const endsDay = heading.moment?.date && !past.moment;
    problems.push(problemAt(line, endsDay ? "unreadable_day" : "unreadable_line", read?.unread ?? whole));
    heading = past;
  }
  // With none above the first match and one after the last, each date or time was meant for the match above it.
  const part = heading.moment?.time ? "time" : "date";
  if (dateAlone && entries[0] && !entries[0].moment?.[part]) problems.push(dateAlone);
  return { entries: withoutVenues(entries, venues, problems), problems, title: titles.join("\n") };
}

/** `Final | Wembley - Londres` is no match if the round's own follows, and neither name plays anywhere else. */
function withoutVenues(entries: readonly Entry[], maybe: ReadonlySet<Entry>, problems: Problem[]): Entry[] {
  const keysOf = ({ teamA, teamB }: Entry) => [teamKey(teamA), teamKey(teamB)];
  const teams = new Set(entries.filter((entry) => !maybe.has(entry)).flatMap(keysOf));
  return entries.filter((entry, index) => {
    const next = entries[index + 1];
    const headsOthers = next?.round === entry.round && !maybe.has(next);
    if (!maybe.has(entry) || !headsOthers || keysOf(entry).some((key) => teams.has(key))) return true;
    problems.push(problemAt(entry.line, "unreadable_line", `${entry.teamA} - ${entry.teamB}`));
    return false;
  });
}

/** A message that is copied from a chat starts with when it was sent, which is no kick-off, and by whom. */
function withoutSender(line: string): string {
  const [start = "", name = ""] = SENDER.exec(line) ?? [];
  return isRoundLabel(name) || legIn(name) ? line : line.slice(start.length);
}

/** Football.TXT lists scorers and line-ups under a match, in brackets or indented. */
function listsPlayers(line: string): boolean {
  const text = line.slice(0, MAX_TEXT_LENGTH).replace(/ #.*/, "");
  return MINUTE.test(text) && (/^\s*[([](?:\D|\d-\d)/.test(text) || (/^\s/.test(text) && !SCORE.test(text)));
}

function isSeasonTitle(text: string): boolean {
  return yearsIn(text) !== undefined && !/ vs?\.? |\b\d-\d\b/.test(text);
}
