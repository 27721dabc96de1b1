import type { MissingPicks } from "@quiniela/api";
import { type Instant, isOpenToPicks, type Jornada, lockTimeOf, type Match } from "@quiniela/domain";

export interface NextMissed {
  readonly at: Instant;
  /** All that lock then. */
  readonly matches: readonly Match[];
  /** Who lacks a pick of any of them. */
  readonly playerIds: ReadonlySet<string>;
}

/** The next lock of a jornada that somebody is about to miss. */
export function nextMissed(jornada: Jornada, { byPlayer }: MissingPicks): NextMissed | undefined {
  const lacked = new Set(Object.values(byPlayer).flat());
  const open = jornada.matches.filter((match) => isOpenToPicks(jornada, match));
  const [at] = open.flatMap((match) => (lacked.has(match.id) && lockTimeOf(jornada, match)) || []).sort();
  if (!at) return undefined;
  const matches = open.filter((match) => lockTimeOf(jornada, match) === at);
  const late = Object.entries(byPlayer).filter(([, ids]) => matches.some(({ id }) => ids.includes(id)));
  return { at, matches, playerIds: new Set(late.map(([playerId]) => playerId)) };
}
