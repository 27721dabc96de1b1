import type { Instant } from "@quiniela/domain";
import { DAY } from "../fixture";
import { groupBy } from "../group-by";
import { isOtherSeason } from "../plan/is-other-season";
import { type FullDate, timeOf } from "./fill-years";

/** The dates of the jornadas that a season already has. */
export type SeasonDates = readonly { readonly date: Instant }[];

const YEAR = 365.25 * DAY;
/** A step of whole years, give or take this much, is a slip: January typed with December's year. */
const SLIP = 45 * DAY;
const MOST_YEARS = 20;

/** By how many years each date would have to move to fit those around it, and the season. */
export function yearsOff(dates: readonly FullDate[], season: SeasonDates = []): number[] {
  const times = dates.map(timeOf);
  let shift = 0;
  const shifts = times.map((time, index) => {
    const step = time - (times[index - 1] ?? time);
    const years = Math.round(step / YEAR);
    if (Math.abs(years) <= MOST_YEARS && Math.abs(step - years * YEAR) <= SLIP) shift -= years;
    return shift;
  });
  const [[usual = 0] = []] = [...groupBy(shifts, (one) => one).values()].sort((a, b) => b.length - a.length);
  const evened = times.map((time, index) => time + ((shifts[index] ?? 0) - usual) * YEAR);

  const isOther = isOtherSeason(
    evened.map((time) => ({ date: new Date(time).toISOString() })),
    season,
  );
  const gap = isOther ? middleOf(season.map(({ date }) => Date.parse(date))) - middleOf(evened) : 0;
  return shifts.map((one) => one - usual + Math.round(gap / YEAR));
}

function middleOf(times: readonly number[]): number {
  return (Math.min(...times) + Math.max(...times)) / 2;
}
