import { type MatchLine, parseMatchLine } from "../cells/parse-match-line";
import { mayBeDate, weekdayOf } from "../dates/calendar-words";
import { type Moment, parseMoment, takeDayOrMoment, takeMoment } from "../dates/take-moment";
import { withoutEmoji } from "../plain-text";
import { isRoundLabel, legIn, parseRound, takeLeg, takeRound } from "../rounds/parse-round";

const ROUND_MARK = /^(?:»|▪+\ufe0f?|::) ?/;
const BULLET = /^[-*•·] /;
const NUMBER = /^(?:\(\d+\) |\d\d?(?:\) |- |\.- ?|\. (?!(?:FC|FSV|SC)\b)))/;

/** Words beside a round, such as its venue, are a remark. Two numbers or two sides are more than that. */
const IS_DATA = /\d\D+\d| (?:[-–—]|vs?\.?|x|contra) /;

/** What the lines above say about the next match. */
export interface Heading {
  readonly stage: string;
  readonly round: string;
  readonly leg?: string;
  readonly moment?: Moment;
}

interface Line {
  readonly heading: Heading;
  readonly match?: MatchLine;
  /** What follows a round and could not be read. */
  readonly unread?: string;
  /** Its match is only two names after a round, as a ground and its town would be. */
  readonly mayBeVenue?: boolean;
}

/** Reads a round, a moment and a match, as far as a line has them. Its spaces must be single. */
export function readLine(text: string, above: Heading): Line | undefined {
  if (text.startsWith("==")) return { heading: { stage: text.replace(/^[= ]+|[= ]+$/g, ""), round: "" } };
  if (/^[=#]/.test(text)) return undefined;
  if (ROUND_MARK.test(text)) return { heading: underRound(above, text.replace(ROUND_MARK, "")) };

  const bare = withoutEmoji(text).replace(BULLET, "");
  const [moment, rest] = isRoundLabel(bare) ? [undefined, bare] : takeMoment(bare);
  const [label, afterLabel] = takeRound(rest);
  const asRound = { ...underRound(above, rest), moment };
  if (label) {
    // Football.TXT lists a group's teams after a bar.
    if (parseRound(label).stage === "group" && afterLabel.startsWith("|") && !IS_DATA.test(afterLabel))
      return { heading: asRound };
    const remark = afterLabel.replace(/\| ?/g, "");
    const read = readRemark(remark, { ...underRound(above, label), moment }) ?? { heading: asRound };
    const isSetOff = afterLabel.startsWith("|") || parseRound(label).stage === "final";
    return { ...read, mayBeVenue: isSetOff && !read.match?.score && !/ vs?\.? /i.test(remark) };
  }
  // As in "Champions League - Jornada 1".
  const { teamB = "", score } = parseMatchLine(rest) ?? {};
  if (isRoundLabel(teamB) && !score) return { heading: asRound };

  const [leg, afterLeg] = takeLeg(bare);
  // Under a second leg's heading, `Ida:` recalls the first leg's score.
  if (leg && legIn(leg) < legIn(above.round)) return undefined;
  return readMatch(afterLeg, leg ? { ...above, leg } : above);
}

/** Reads what follows a round on its line. Undefined if that is only more words about the round. */
function readRemark(remark: string, heading: Heading): Line | undefined {
  const [first, afterFirst] = takeMoment(remark);
  const isPeriod = first?.date && parseMoment(afterFirst.replace(/^(?:al?|to) /, ""))?.date;
  if (isPeriod) return { heading };

  // As in "Semifinal 2 Barça - Inter".
  const read = readMatch(first ? remark : remark.replace(/^\d:? /, ""), heading);
  const { teamA = "", teamB = "" } = read?.match ?? {};
  if (weekdayOf(teamA) !== -1 && weekdayOf(teamB) !== -1) return undefined;
  if (read && !(read.match && remark.startsWith("("))) return read;
  return IS_DATA.test(remark) ? { heading, unread: remark } : undefined;
}

/** Reads a moment, a match or both. */
function readMatch(text: string, above: Heading): Line | undefined {
  // The `16.` of `16. Sep` is no list number.
  const taken = takeDayOrMoment(text);
  const [own, rest] = taken[0] || !NUMBER.test(text) ? taken : takeMoment(text.replace(NUMBER, ""));
  // A time holds for the lines below it, until the next date.
  const heading = own ? { ...above, moment: own.date ? own : onDate(above.moment, own) } : above;
  if (rest === "") return { heading };

  const match = parseMatchLine(rest.replace(BULLET, "").replace(NUMBER, ""));
  if (!match || [match.teamA, match.teamB].some(isRoundLabel)) return undefined;
  const moment = match.moment?.date ? match.moment : onDate(heading.moment, match.moment);
  return { heading, match: { ...match, moment } };
}

/** What still holds below a line that could not be read. If it may have been a new date or time, the old one ends there. */
export function headingPast(text: string, above: Heading): Heading {
  const [moment] = takeDayOrMoment(withoutEmoji(text).replace(BULLET, ""));
  if (moment?.time && !moment.date) return { ...above, moment: onDate(above.moment, { text }) };
  return moment || mayBeDate(text) ? { ...above, moment: undefined } : above;
}

function underRound({ stage }: Heading, label: string): Heading {
  return { stage, round: label.replace(/ ?\|.*|:$/, "") };
}

function onDate(above: Moment | undefined, timed: Moment | undefined): Moment | undefined {
  return timed ? { date: above?.date, time: timed.time, text: above?.text ?? timed.text } : above;
}
