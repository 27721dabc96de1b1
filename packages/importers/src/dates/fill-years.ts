import { DAY } from "../fixture";
import type { WrittenDate } from "./take-moment";

export type FullDate = WrittenDate & { readonly year: number };

/** How far from its neighbour a date may move to fall on its weekday. Any further, the weekday is a slip. */
const WEEKDAY_REACH = 240 * DAY;

/** The middle of the season that a title names: New Year for `2024/25`, July for `2026`. */
export function midSeasonOf(title: string): number | undefined {
  const [, first, second] = /(?<![\d/.-])(20\d\d)(?:[/-](?:20)?(\d\d))?(?![\d/-]|\.\d)/.exec(title) ?? [];
  if (!first) return undefined;
  return Number(second) === (Number(first) + 1) % 100
    ? Date.UTC(Number(first) + 1)
    : Date.UTC(Number(first), 6);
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
