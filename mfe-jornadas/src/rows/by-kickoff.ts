import type { Jornada, Match } from "@quiniela/domain";

/** A match with no kick-off goes by the jornada's deadline. */
export function byKickoff(jornada: Jornada, matches = jornada.matches): Match[] {
  const startOf = ({ kickoff = jornada.date }: Match) => Date.parse(kickoff);
  return matches.toSorted((a, b) => startOf(a) - startOf(b));
}
