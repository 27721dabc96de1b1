import { type Fixture, problemWith } from "../fixture";
import type { Answers, DateOrder, Problem, Question } from "../reading";
import { dayNear, hasMonth, withTuesdays } from "./fill-days";
import {
  type FullDate,
  fillYears,
  isOnItsWeekday,
  midSeasonOf,
  timeOf,
  yearNear,
  yearsIn,
} from "./fill-years";
import type { Entry, Listing } from "./listing";
import { type SeasonDates, yearsOff } from "./odd-years";
import type { WrittenDate, WrittenDay } from "./take-moment";
import { DEFAULT_ZONE, instantOf, zoneNamedIn, zoneOf } from "./zones";

interface Dated {
  readonly line: number;
  readonly text: string;
  readonly date: WrittenDate;
}

interface Context extends Answers {
  readonly fileName: string;
  readonly now: number;
  readonly season?: SeasonDates;
}

/** Turns written dates into instants. What the file leaves unsaid and `context` does not answer is asked. */
export function resolveDates({ entries, title }: Listing, context: Context) {
  const problems: Problem[] = [];
  const questions: Question[] = [];
  const dates = fitYears(completeDates(entries, title, context, questions), context, questions);
  let fileZone = context.zone ?? zoneNamedIn(title) ?? zoneNamedIn(context.fileName);

  const fixtures = entries.map((entry): Fixture => {
    const { moment, zone: headerZone, ...fixture } = entry;
    if (!moment?.date) return fixture;
    const { time, text } = moment;
    const zone = time?.zone ? zoneOf(time.zone) : (headerZone ?? fileZone);
    if (!zone) {
      fileZone = DEFAULT_ZONE;
      questions.push({ code: "zone", assumed: fileZone, line: entry.line, text });
    }
    const date = dates.get(entry);
    const start = date && instantOf({ ...date, ...time }, zone ?? DEFAULT_ZONE);
    if (!start) problems.push(problemWith(entry, "unreadable_date", text));
    else if (!isOnItsWeekday(date)) problems.push(problemWith(entry, "wrong_weekday", text));
    return { ...fixture, [time ? "kickoff" : "day"]: start };
  });
  return { fixtures, problems, questions };
}

/** Gives each date its order, its year and its month. A day that has no other date to go by is left out. */
function completeDates(entries: readonly Entry[], title: string, context: Context, questions: Question[]) {
  const dated = entries.filter(({ moment }) => moment?.date);
  const written = withTuesdays(dated.flatMap(({ moment }) => moment?.date ?? []));
  const whole = dated.flatMap(({ line, moment }, index): Dated[] => {
    const date = written[index];
    return date && hasMonth(date) ? [{ line, text: moment?.text ?? "", date }] : [];
  });
  const order = context.dateOrder ?? findOrder(whole, questions);
  const ordered = whole.map((item) => ({ ...item, date: inOrder(item.date, order) }));
  const withYear = findYears(ordered, title, context, questions);

  const full = written.map((date) => (hasMonth(date) ? withYear(inOrder(date, order)) : undefined));
  const dates = new Map<Entry, FullDate>();
  const next = full.find(Boolean);
  let anchor = next && { ...next, day: next.day - 6 };
  dated.forEach((entry, index) => {
    const date = full[index] ?? (anchor && dayNear(anchor, written[index] as WrittenDay));
    if (date) dates.set(entry, date);
    anchor = date ?? anchor;
  });
  return dates;
}

function fitYears(dates: ReadonlyMap<Entry, FullDate>, { oddYear, season }: Context, questions: Question[]) {
  if (oddYear === "written" || questions.length > 0) return dates;
  const shifts = yearsOff([...dates.values()], season);
  const moved = [...dates].map(
    ([entry, date], index) => [entry, { ...date, year: date.year + (shifts[index] ?? 0) }] as const,
  );
  if (oddYear === "moved") return new Map(moved);
  const [entry, date] = moved[shifts.findIndex(Boolean)] ?? [];
  if (entry) {
    const text = entry.moment?.text ?? "";
    questions.push({
      code: "oddYear",
      assumed: "written",
      line: entry.line,
      text,
      detail: String(date?.year),
    });
  }
  return dates;
}

function findOrder(dates: readonly Dated[], questions: Question[]): DateOrder {
  const open = dates.filter(({ date }) => date.maySwap && date.day !== date.month);
  const dayFirst = open.filter(({ date }) => date.day > 12).length;
  const monthFirst = open.filter(({ date }) => date.month > 12).length;
  const [first] = open;
  if (first && dayFirst === monthFirst) {
    questions.push({ code: "dateOrder", assumed: "day-first", line: first.line, text: first.text });
  }
  return monthFirst > dayFirst ? "month-first" : "day-first";
}

function inOrder(date: WrittenDate, order: DateOrder): WrittenDate {
  return date.maySwap && order === "month-first" ? { ...date, day: date.month, month: date.day } : date;
}

function findYears(dates: readonly Dated[], title: string, context: Context, questions: Question[]) {
  const written = dates.map(({ date }) => date);
  const full = written.find((date): date is FullDate => date.year !== undefined);
  const [first] = dates;
  if (full || !first) return fillYears(full ? timeOf(full) : context.now, false);
  const titled = yearsIn(title);
  const midSeason = titled && midSeasonOf(titled, written);
  if (context.year === undefined && midSeason !== undefined) return fillYears(midSeason, true);

  const nearest = yearNear(nearestIn(context.season ?? [], context.now), first.date);
  const year = context.year ?? (titled && nearest !== titled[0] - 1 ? titled[0] : nearest);
  if (context.year === undefined)
    questions.push({ code: "year", assumed: year, line: first.line, text: first.text });
  return fillYears(timeOf({ ...first.date, year }), false);
}

/** `now`, or the end of a season that is nearest to it. */
function nearestIn(season: SeasonDates, now: number): number {
  const times = season.map(({ date }) => Date.parse(date));
  return times.length > 0 ? Math.min(Math.max(now, Math.min(...times)), Math.max(...times)) : now;
}
