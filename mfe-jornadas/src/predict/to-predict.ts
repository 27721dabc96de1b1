import { isOpenToPicks, type Jornada, lockTimeOf, type Picks } from "@quiniela/domain";

/** What a player has yet to predict in one jornada. */
export interface ToPredict {
  readonly jornada: Jornada;
  readonly count: number;
  /** When the first of those matches locks, in milliseconds. */
  readonly dueAt: number;
}

/** The jornadas that lack picks, the most pressing first. A match that waits for a new date presses nobody. */
export function toPredict(jornadas: readonly Jornada[], picks: Picks): ToPredict[] {
  return jornadas
    .map((jornada) => {
      const times = jornada.matches
        .filter((match) => isOpenToPicks(jornada, match) && !picks[match.id])
        .flatMap((match) => lockTimeOf(jornada, match) ?? []);
      return { jornada, count: times.length, dueAt: Math.min(...times.map(Date.parse)) };
    })
    .filter(({ count }) => count > 0)
    .sort((a, b) => a.dueAt - b.dueAt);
}
