import { type Language, type Match, teamName } from "@quiniela/domain";
import { teamsOf } from "./season-teams";

export type MatchNamer = (match: Match) => string;

/** Returns a function that names a season's matches for a reader. */
export function matchNamer(app: App, seasonId: string, language: Language): MatchNamer {
  const teams = teamsOf(app, seasonId);
  return ({ teamA, teamB }) => `${teamName(teamA, teams, language)} – ${teamName(teamB, teams, language)}`;
}
