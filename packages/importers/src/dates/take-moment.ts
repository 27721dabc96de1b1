import { monthOf, weekdayOf } from "./calendar-words";
import { ZONE_NAME } from "./zones";

export interface WrittenDate {
  readonly year?: number;
  readonly month: number;
  readonly day: number;
  /** Both are numbers, as in 01/02, and were taken day first. */
  readonly maySwap?: boolean;
  readonly weekday?: number;
  /** Its month is a name before its day, as in English. */
  readonly isMonthFirst?: boolean;
}

/** `Domingo 17`, or only `Domingo`: the dates around it say which. */
export interface WrittenDay {
  readonly weekday: number;
  readonly day?: number;
}

export interface WrittenTime {
  readonly hour: number;
  readonly minute: number;
  /** As written beside it: `Z`, `+02:00`, `UTC-6`, `CET`. */
  readonly zone?: string;
}

/** A date, a time or both, as far as they were written. */
export interface Moment {
  readonly date?: WrittenDate | WrittenDay;
  readonly time?: WrittenTime;
  readonly text: string;
}

type Taken<T> = readonly [value: T | undefined, rest: string];

const END = String.raw`(?=$|[\s,;:\])]|T\d)`;
const YEAR = String.raw`(?<year>(?:19|20)\d\d)`;
const DAY = String.raw`(?<day>\d\d?)(?:st|nd|rd|th)?`;
const NAME = String.raw`(?<name>\p{L}{3,10})\.?`;
const DATES = [
  String.raw`${YEAR}[-/.](?<month>\d\d?)[-/.]${DAY}`,
  String.raw`${DAY}[-/.](?<swappable>\d\d?)[-/.](?<year>\d{4}|\d\d)`,
  String.raw`${DAY}/(?<swappable>\d\d?)`,
  String.raw`${DAY}\.(?<swappable>\d\d?)\.`,
  String.raw`${DAY}[-/]${NAME}(?:[-/](?<year>\d{4}|\d\d))?`,
  String.raw`${DAY}\.? (?:de |d['’]|of )?${NAME}(?:,? (?:del? )?${YEAR})?`,
  `${NAME}[ /]${DAY}(?:,? ${YEAR})?`,
].map((pattern) => new RegExp(`^${pattern}${END}`, "iu"));

const ONLY_DAY = new RegExp(`^(?:d[ií]a |the )?${DAY}${END}`, "iu");

const HOURS = "h(?:s|rs?|oras?|ores)?";
const CLOCK = String.raw`(?<hour>\d\d?)(?:[:.h'’](?<minute>\d\d)(?::\d\d(?:\.\d+)?)?|(?= ?(?:${HOURS}|[ap]\.? ?m)\b))`;
/** The end of `18:00-20:00` is no offset. */
const OFFSET = String.raw`(?:\+|(?<=:\d\d:[\d.]+ ?)-|-(?=0[2-9]))\d\d(?::?\d\d)?`;
const ZONE = `(?<zone>Z|${ZONE_NAME}|${OFFSET})`;
const TIME = new RegExp(
  String.raw`^${CLOCK}(?: ?${HOURS}\.?| ?(?<half>[ap])\.? ?m\.?)?(?: ?\(?${ZONE}\)?)?${END}`,
  "i",
);
const BEFORE_TIME = /^(?:T(?=\d)|[\s,\]-]*(?:at |a las? |a les )?)/i;

/** Takes a date, a time or both off the start of a text whose spaces are single. */
export function takeMoment(text: string, take: typeof takeDate = takeDate): Taken<Moment> {
  const [date, afterDate] = take(text.replace(/^(?:[[(]|el |on )/i, ""));
  const [time, afterTime] = takeTime(afterDate.replace(BEFORE_TIME, ""));
  if (!date && !time) return [undefined, text];
  const rest = time ? afterTime : afterDate;
  const moment = { date, time, text: text.slice(0, text.length - rest.length).replace(/^[[(]/, "") };
  return [moment, rest.replace(/^[\s,;:\])–-]+/, "")];
}

/** Reads a text that is a moment and nothing else. */
export function parseMoment(text: string): Moment | undefined {
  const [moment, rest] = takeMoment(text);
  return rest === "" ? moment : undefined;
}

/** The same for the start of a line, where a weekday needs no month. At its end it may be Sheffield Wednesday's. */
export function takeDayOrMoment(text: string): Taken<Moment> {
  return takeMoment(text, takeDay);
}

export function parseDayOrMoment(text: string): Moment | undefined {
  const [moment, rest] = takeDayOrMoment(text);
  return rest === "" ? moment : undefined;
}

function takeDay(text: string): Taken<Moment["date"]> {
  const taken = takeDate(text);
  const [lead = "", word = ""] = /^(\p{L}+)\.?,? ?/u.exec(text) ?? [];
  const weekday = weekdayOf(word);
  if (taken[0] || weekday === -1) return taken;
  const rest = text.slice(lead.length);
  if (/^:?$/.test(rest) || takeTime(rest.replace(BEFORE_TIME, ""))[0]) return [{ weekday }, rest];
  const found = ONLY_DAY.exec(rest);
  return found ? [{ weekday, day: Number(found.groups?.day) }, rest.slice(found[0].length)] : taken;
}

function takeDate(text: string): Taken<Moment["date"]> {
  const [lead = "", word = ""] = /^(\p{L}+)\.?,? /u.exec(text) ?? [];
  const weekday = weekdayOf(word);
  // "Mar" is a Tuesday in Spanish, unless no date follows it.
  const [date, rest] = weekday === -1 ? [undefined, text] : takeBareDate(text.slice(lead.length));
  return date ? [{ ...date, weekday }, rest] : takeBareDate(text);
}

function takeBareDate(text: string): Taken<WrittenDate> {
  for (const pattern of DATES) {
    const found = pattern.exec(text);
    if (!found?.groups) continue;
    const { year, month, swappable, name, day } = found.groups;
    if (name && !monthOf(name)) continue;
    const date = {
      year: year ? Number(year.padStart(4, "20")) : undefined,
      month: name ? monthOf(name) : Number(month ?? swappable),
      day: Number(day),
      maySwap: swappable !== undefined,
      isMonthFirst: /^\D/.test(text),
    };
    return [date, text.slice(found[0].length)];
  }
  return [undefined, text];
}

function takeTime(text: string): Taken<WrittenTime> {
  const found = TIME.exec(text);
  if (!found?.groups) return [undefined, text];
  const { hour, minute = "0", half, zone } = found.groups;
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  return [{ hour: hours, minute: Number(minute), zone }, text.slice(found[0].length)];
}
