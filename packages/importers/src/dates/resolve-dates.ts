import { type Fixture, problemAt } from "../fixture";
import type { Listing } from "../formats/listing";
import type { Answers, DateOrder, Problem, Question } from "../reading";
import {
  type FullDate,
  fillYears,
  isOnItsWeekday,
  midSeasonOf,
  timeOf,
  yearNear,
  yearsIn,
} from "./fill-years";
import type { WrittenDate } from "./take-moment";
import { DEFAULT_ZONE, instantOf, zoneNamedIn, zoneOf } from "./zones";

interface Dated {
  readonly line: number;
  readonly text: string;
  readonly date: WrittenDate;
}

interface Context extends Answers {
  readonly fileName: string;
  readonly now: number;
}

/** Turns written dates into instants. What the file leaves unsaid and `context` does not answer is asked. */
export function resolveDates({ entries, title, zone }: Listing, context: Context) {
  const problems: Problem[] = [];
  const questions: Question[] = [];
  const written = entries.flatMap(({ line, moment }) =>
    moment?.date ? [{ line, text: moment.text, date: moment.date }] : [],
  );
  const order = context.dateOrder ?? findOrder(written, questions);
  const ordered = written.map((item) => ({ ...item, date: inOrder(item.date, order) }));
  const withYear = findYears(ordered, title, context, questions);
  let fileZone = zone ?? context.zone ?? zoneNamedIn(title) ?? zoneNamedIn(context.fileName);

  const fixtures = entries.map(({ moment, ...fixture }): Fixture => {
    if (!moment?.date) return fixture;
    const { line } = fixture;
    const { time, text } = moment;
    if (!time?.zone && !fileZone) {
      fileZone = DEFAULT_ZONE;
      questions.push({ code: "zone", assumed: fileZone, line, text });
    }
    const date = withYear(inOrder(moment.date, order));
    const start = instantOf(
      { ...date, ...time },
      time?.zone ? zoneOf(time.zone) : (fileZone ?? DEFAULT_ZONE),
    );
    if (!start) problems.push(problemAt(line, "unreadable_date", text));
    else if (!isOnItsWeekday(date)) problems.push(problemAt(line, "wrong_weekday", text));
    return { ...fixture, [time ? "kickoff" : "day"]: start };
  });
  return { fixtures, problems, questions };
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

  const nearest = yearNear(context.now, first.date);
  const year = context.year ?? (titled && nearest !== titled[0] - 1 ? titled[0] : nearest);
  if (context.year === undefined)
    questions.push({ code: "year", assumed: year, line: first.line, text: first.text });
  return fillYears(timeOf({ ...first.date, year }), false);
}
