import type { Jornada, Match } from "@quiniela/domain";

/**
 * The earlier meeting of a knockout tie: the same teams the other way round, in a jornada of the same type.
 * In the league, which is a ruleset's first type, a return match owes nothing to the first.
 */
export function firstLegOf(
  match: Match,
  jornadas: readonly Jornada[],
  leagueType?: string,
): Match | undefined {
  const own = jornadas.find(({ matches }) => matches.some(({ id }) => id === match.id));
  if (!own || own.type === leagueType) return undefined;
  return jornadas
    .filter(({ type, date }) => type === own.type && date < own.date)
    .flatMap(({ matches }) => matches)
    .findLast(({ teamA, teamB }) => teamA === match.teamB && teamB === match.teamA);
}
