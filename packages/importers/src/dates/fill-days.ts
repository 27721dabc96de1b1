import { DAY } from "../fixture";
import { type FullDate, timeOf } from "./fill-years";
import type { WrittenDate, WrittenDay } from "./take-moment";

const TUESDAY = 2;
/** From a date, the days to try in turn: the month ahead, then the week behind. */
const STEPS = [...Array(32).keys(), -1, -2, -3, -4, -5, -6, -7];

/** The date that `Domingo 17` is, near another. If no such day is near, it is the next 17th, off its weekday. */
export function dayNear(anchor: FullDate, { weekday, day }: WrittenDay): FullDate | undefined {
  const dates = STEPS.map((step) => new Date(timeOf(anchor) + step * DAY));
  const numbered = dates.filter((date) => day === undefined || date.getUTCDate() === day);
  const date = numbered.find((one) => one.getUTCDay() === weekday) ?? numbered[0];
  return (
    date && { year: date.getUTCFullYear(), month: date.getUTCMonth() + 1, day: date.getUTCDate(), weekday }
  );
}

/** `Mar 20` is a Tuesday in a list whose other dates do not start with their month. */
export function withTuesdays(dates: readonly (WrittenDate | WrittenDay)[]): (WrittenDate | WrittenDay)[] {
  const isUnclear = (date: WrittenDate) =>
    date.isMonthFirst && date.month === 3 && !date.year && date.weekday === undefined;
  const clear = dates.filter((date) => !hasMonth(date) || !isUnclear(date));
  const isSpanish = clear.length > 0 && !clear.some((date) => hasMonth(date) && date.isMonthFirst);
  return dates.map((date) =>
    isSpanish && hasMonth(date) && isUnclear(date) ? { weekday: TUESDAY, day: date.day } : date,
  );
}

export function hasMonth(date: WrittenDate | WrittenDay): date is WrittenDate {
  return "month" in date;
}
