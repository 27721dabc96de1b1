import type { Jornada } from "@quiniela/domain";
import type { StandingsRow } from "@quiniela/scoring-engine";
import type { LastVisit } from "./last-visit";

/** How one player has fared between two tables. */
export interface Progress {
  readonly points: number;
  readonly rank: number;
  /** Places gained, or lost if negative. */
  readonly places: number;
  /** The leader, if they have more points. */
  readonly behind?: { readonly name: string; readonly points: number };
}

/** A jornada without the results that have come since a visit. With none, it is the same object. */
export function asLastSeen(jornada: Jornada, { played }: LastVisit): Jornada {
  const isNew = ({ id, result }: Jornada["matches"][number]) => result && !played.includes(id);
  if (!jornada.matches.some(isNew)) return jornada;
  return {
    ...jornada,
    matches: jornada.matches.map((match) => (isNew(match) ? { ...match, result: undefined } : match)),
  };
}

/** `before` has no rows if there was no result then, and nobody has moved from a table that did not exist. */
export function progressOf(
  before: readonly StandingsRow[],
  after: readonly StandingsRow[],
  playerId: string,
): Progress | undefined {
  const [then, now] = [before, after].map((rows) => rows.find(({ id }) => id === playerId));
  const [leader] = after;
  if (!now || !leader) return undefined;
  return {
    points: now.score - (then?.score ?? 0),
    rank: now.rank,
    places: (then ?? now).rank - now.rank,
    ...(leader.score > now.score && { behind: { name: leader.name, points: leader.score - now.score } }),
  };
}
