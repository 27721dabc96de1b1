import { DAY } from "../fixture";
import type { WrittenDate } from "./take-moment";

export type FullDate = WrittenDate & { readonly year: number };

/** How far from its neighbour a date may move to fall on its weekday. Any further, the weekday is a slip. */
const WEEKDAY_REACH = 240 * DAY;

/** The first and last year that a title names: `2024/25`, `2024 - 2025`, or `2026` for both. */
export function yearsIn(title: string): readonly [first: number, last: number] | undefined {
  const [, year, next] = /(?<![\d/.-])(20\d\d)(?: ?[/–—-] ?(?:20)?(\d\d))?(?![\d/-]|\.\d)/.exec(title) ?? [];
  const first = Number(year);
  return year ? [first, Number(next) === (first + 1) % 100 ? first + 1 : first] : undefined;
}

/** The middle of the season that a title names, unless that leaves the year of its dates in doubt. */
export function midSeasonOf(title: string, dates: readonly WrittenDate[]): number | undefined {
  const years = yearsIn(title);
  if (!years) return undefined;
  const [first, last] = years;
  if (last > first) return Date.UTC(last);
  // Over dates from September to May, `2027` may be either year.
  return (dates[0]?.month ?? 0) > (dates.at(-1)?.month ?? 0) ? undefined : Date.UTC(first, 6);
}

/**
 * Returns a function that gives each date of a file, in turn, the year that puts it nearest to the one
 * before. Months cannot be counted on to rise: a file listed by group goes from December back to September.
 */
export function fillYears(start: number, staysNearStart: boolean): (date: WrittenDate) => FullDate {
  let anchor = start;
  return (date) => {
    const full = { ...date, year: date.year ?? yearNear(anchor, date) };
    if (!staysNearStart) anchor = timeOf(full);
    return full;
  };
}

export function yearNear(anchor: number, date: WrittenDate): number {
  const year = new Date(anchor).getUTCFullYear();
  const distance = (candidate: number) => Math.abs(timeOf({ ...date, year: candidate }) - anchor);
  const years = [year, year + 1, year - 1].sort((a, b) => distance(a) - distance(b));
  const fits = (candidate: number) =>
    distance(candidate) < WEEKDAY_REACH && isOnItsWeekday({ ...date, year: candidate });
  return years.find(fits) ?? years[0] ?? year;
}

export function isOnItsWeekday(date: FullDate): boolean {
  return date.weekday === undefined || new Date(timeOf(date)).getUTCDay() === date.weekday;
}

export function timeOf({ year, month, day }: FullDate): number {
  return Date.UTC(year, month - 1, day);
}
