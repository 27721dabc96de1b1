import type { Match } from "@quiniela/domain";
import { useTeams } from "../teams/use-team";
import { formatMatch } from "./format-match";

/** Returns a function that names a match by its teams' names in the reader's language. */
export function useMatchName(): (match: Pick<Match, "teamA" | "teamB">) => string {
  const teamOf = useTeams();
  return ({ teamA, teamB }) => formatMatch({ teamA: teamOf(teamA).name, teamB: teamOf(teamB).name });
}
