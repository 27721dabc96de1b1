import type { Jornada, Picks } from "@quiniela/domain";

/** What a member had seen when this device last showed them the matchdays. */
export interface LastVisit {
  /** The ids of the matches that had a result. */
  readonly played: readonly string[];
  /** Of those that had none, and that the member had predicted. */
  readonly awaited: readonly string[];
}

const keyOf = (memberId: string) => `quiniela.lastVisit.${memberId}`;

export function readLastVisit(memberId: string): LastVisit | undefined {
  return (JSON.parse(localStorage.getItem(keyOf(memberId)) ?? "null") as LastVisit | null) ?? undefined;
}

export function recordVisit(memberId: string, jornadas: readonly Jornada[], picks: Picks): void {
  const matches = jornadas.flatMap((jornada) => jornada.matches);
  const visit: LastVisit = {
    played: matches.filter(({ result }) => result).map(({ id }) => id),
    awaited: matches.filter(({ id, result }) => !result && picks[id]).map(({ id }) => id),
  };
  try {
    localStorage.setItem(keyOf(memberId), JSON.stringify(visit));
  } catch {
    // A device with no room left only goes without the card.
  }
}

/** The last jornada in which a match that the member was waiting for has been played since. */
export function jornadaInTheNews(jornadas: readonly Jornada[], last?: LastVisit): Jornada | undefined {
  return jornadas.findLast(({ matches }) =>
    matches.some(({ id, result, status }) => result && status !== "void" && last?.awaited.includes(id)),
  );
}
