import type { Score } from "@quiniela/scoring-engine";
import type { Contender } from "./contender";

/** Enters a result that the pool does not have yet, in the last match of the season, and resolves to it. */
export async function changeResult(contender: Contender): Promise<Score> {
  const { latest, results } = contender.season;
  const matchId = latest.matches.at(-1)?.id ?? "";
  const result = { teamA: ((results.get(matchId)?.teamA ?? 0) + 1) % 4, teamB: 1 };
  results.set(matchId, result);
  await contender.enterResult(matchId, result);
  return result;
}
