import { isUpcoming, type Jornada } from "@quiniela/domain";

/**
 * The jornadas still to be picked or played, in date order, but led by the one whose deadline is nearest
 * to now: tonight's matches on match night, and the next form once that is the more pressing.
 */
export function orderUpcoming(jornadas: readonly Jornada[], now: number): Jornada[] {
  const upcoming = jornadas.filter(isUpcoming);
  const distance = ({ date }: Jornada) => Math.abs(Date.parse(date) - now);
  const [nearest] = upcoming.toSorted((a, b) => distance(a) - distance(b));
  return nearest ? [nearest, ...upcoming.filter((jornada) => jornada !== nearest)] : [];
}
