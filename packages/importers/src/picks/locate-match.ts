import type { Jornada, Match } from "@quiniela/domain";
import { groupBy } from "../group-by";
import type { Alias } from "../plan/plan";
import { parseRound } from "../rounds/parse-round";
import { pairingKey, teamKey } from "../team-key";
import type { WrittenMatch } from "./picks-reading";

export interface MatchLocator {
  /** Whether the season has a team of that very name. */
  readonly hasTeam: (name: string) => boolean;
  /** The season's matches that a written one may be. Its jornada only settles a pairing that is played twice. */
  readonly locate: (written: WrittenMatch) => readonly { readonly jornada: Jornada; readonly match: Match }[];
}

export function createMatchLocator(jornadas: readonly Jornada[], aliases: readonly Alias[]): MatchLocator {
  const all = jornadas.flatMap((jornada) => jornada.matches.map((match) => ({ jornada, match })));
  const teams = new Set(all.flatMap(({ match }) => [teamKey(match.teamA), teamKey(match.teamB)]));
  const byPairing = groupBy(all, ({ match }) => pairingKey(match));
  const meanings = new Map(aliases.map(({ spelling, name }) => [teamKey(spelling), name]));
  const hasTeam = (name: string) => teams.has(teamKey(name));
  const meant = (name: string) => (hasTeam(name) ? name : (meanings.get(teamKey(name)) ?? name));

  return {
    hasTeam,
    locate({ round, teamA, teamB }) {
      const found = byPairing.get(pairingKey({ teamA: meant(teamA), teamB: meant(teamB) })) ?? [];
      if (found.length < 2) return found;
      const byName = found.filter(({ jornada }) => teamKey(jornada.name) === teamKey(round));
      const byRound = found.filter(({ jornada }) => isSameRound(jornada.name, round));
      return [byName, byRound].find(({ length }) => length === 1) ?? found;
    },
  };
}

function isSameRound(name: string, label: string): boolean {
  const [own, written] = [parseRound(name), parseRound(label)];
  return own.stage !== "other" && own.stage === written.stage && own.number === written.number;
}
