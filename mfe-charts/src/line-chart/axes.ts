import { scaleLinear } from "d3-scale";

export interface Axis {
  readonly bottom: number;
  readonly top: number;
  readonly ticks: readonly number[];
}

const POINTS_STEP = 25;
const GRIDLINES = 5;
const EVERY_POSITION_UP_TO = 12;

/** From zero to a multiple of 25, with five gridlines above the baseline. An adjustment can add some below. */
export function pointsAxis(scores: readonly number[]): Axis {
  const highest = scores.reduce((most, score) => Math.max(most, score), 0);
  const lowest = scores.reduce((least, score) => Math.min(least, score), 0);
  const reach = Math.max(1, Math.ceil(Math.max(highest, -lowest) / POINTS_STEP)) * POINTS_STEP;
  const step = reach / GRIDLINES;
  const below = Math.ceil(-lowest / step);
  const ticks = Array.from({ length: below + GRIDLINES + 1 }, (_, line) => (line - below) * step);
  return { bottom: ticks[0] ?? 0, top: reach, ticks };
}

/** First place at the top and last at the bottom. */
export function positionAxis(players: number): Axis {
  const count = players <= EVERY_POSITION_UP_TO ? players : GRIDLINES;
  const round = scaleLinear([0, players], [0, 1]).ticks(count);
  const ticks = [1, ...round.filter((tick) => tick > 1 && Number.isInteger(tick))];
  return { bottom: players, top: 1, ticks };
}

/** A jornada's name in the room that an axis has: `Jornada 6` is `J6`, and `Semifinals · tornada` is `ST`. */
export function shortName(name: string): string {
  // In English, both legs end in the same word.
  const [, round = "", leg] = /^(.*)\b(first|second) leg\b/i.exec(name) ?? [];
  if (leg) return shortName(round) + (/first/i.test(leg) ? "¹" : "²");
  const [first, ...others] = name.match(/\p{L}+|\d+/gu) ?? [name];
  return [first, others.find((word) => /^\d/.test(word)) ?? others.at(-1) ?? ""]
    .map((word) => (/^\d/.test(word) ? word.slice(-2) : (Array.from(word)[0] ?? "").toUpperCase()))
    .join("");
}
