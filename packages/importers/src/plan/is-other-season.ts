import type { Instant } from "@quiniela/domain";
import { DAY } from "../fixture";

type Dated = readonly { readonly date: Instant | null }[];

/** Longer than from July's qualifiers to the final, and shorter than from one season's start to the next's. */
const LONGEST_SEASON = 340 * DAY;

/** Whether a source lies wholly before or after a season's jornadas, and too far for one season to hold both. */
export function isOtherSeason(source: Dated, season: Dated): boolean {
  const [theirs, ours] = [timesOf(source), timesOf(season)];
  if (theirs.length === 0 || ours.length === 0) return false;
  const isApart = Math.max(...theirs) < Math.min(...ours) || Math.min(...theirs) > Math.max(...ours);
  return isApart && Math.max(...theirs, ...ours) - Math.min(...theirs, ...ours) > LONGEST_SEASON;
}

function timesOf(jornadas: Dated): number[] {
  return jornadas.flatMap(({ date }) => (date ? [Date.parse(date)] : []));
}
