import { isLive, isUpcoming, type Jornada } from "@quiniela/domain";

const OVERDUE_AFTER_MS = 3 * 24 * 3_600_000;

/**
 * The jornadas still to be picked or played, in date order, but led by the one whose deadline is nearest
 * to now: tonight's matches on match night, and the next form once that is the more pressing.
 * Those that were played days ago, and only lack their results, come last.
 */
export function orderUpcoming(jornadas: readonly Jornada[], now: number): Jornada[] {
  const upcoming = jornadas.filter(isUpcoming);
  const overdue = upcoming.filter((jornada) => isOverdue(jornada, now));
  const current = upcoming.filter((jornada) => !overdue.includes(jornada));
  const distance = ({ date }: Jornada) => Math.abs(Date.parse(date) - now);
  const nearest = current.toSorted((a, b) => distance(a) - distance(b)).slice(0, 1);
  return [...new Set([...nearest, ...current, ...overdue])];
}

function isOverdue(jornada: Jornada, now: number): boolean {
  const isLongPast = ({ kickoff = jornada.date }) => now - Date.parse(kickoff) > OVERDUE_AFTER_MS;
  return jornada.isClosed && !isLive(jornada) && jornada.matches.every(isLongPast);
}
