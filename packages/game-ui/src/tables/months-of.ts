import type { Instant, Jornada, Period } from "@quiniela/domain";

/** The jornadas whose deadlines fall in one month. */
export interface Month extends Required<Period> {
  /** That of the first. */
  readonly date: Instant;
}

/** Of jornadas in date order, by the reader's own calendar. */
export function monthsOf(jornadas: readonly Pick<Jornada, "id" | "date">[]): Month[] {
  const months = new Map<string, Month>();
  for (const { id, date } of jornadas) {
    const day = new Date(date);
    const key = `${day.getFullYear()}-${day.getMonth()}`;
    months.set(key, { from: id, date, ...months.get(key), to: id });
  }
  return [...months.values()];
}
