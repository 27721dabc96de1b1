import { DAY } from "../fixture";
import type { WrittenDate } from "./take-moment";

export type FullDate = WrittenDate & { readonly year: number };

type Years = readonly [first: number, last: number];

/** How far from its neighbour a date may move to fall on its weekday. Any further, the weekday is a slip. */
const WEEKDAY_REACH = 240 * DAY;

/** The first and last year that a title names: `2024/25`, `2024 - 2025`, or `2026` for both. */
export function yearsIn(title: string): Years | undefined {
  const [, year, next] = /(?<![\d/.-])(20\d\d)(?: ?[/–—-] ?(?:20)?(\d\d))?(?![\d/-]|\.\d)/.exec(title) ?? [];
  const first = Number(year);
  return year ? [first, Number(next) === (first + 1) % 100 ? first + 1 : first] : undefined;
}

/** The middle of a season. Undefined if its dates run over New Year, and its one year may be on either side. */
export function midSeasonOf([first, last]: Years, dates: readonly WrittenDate[]): number | undefined {
  if (last > first) return Date.UTC(last);
  const runsOver = dates.some(
    ({ month, weekday }, index) => weekday === undefined && (dates[index - 1]?.month ?? 0) - month > 6,
  );
  return runsOver ? undefined : Date.UTC(first, 6);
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
