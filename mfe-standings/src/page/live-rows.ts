import { swingsOf } from "@quiniela/domain";
import { rankPlayers } from "@quiniela/scoring-engine";
import type { ScoredSeason } from "@quiniela/ui";
import { withSwings } from "../table/with-swings";
import { type SeasonRow, withFullNames } from "./season-rows";

/** The table as the live scores stand, with what they add to each row and how they move it. */
export function liveRows(confirmed: ScoredSeason, { scorer, players, tallies }: ScoredSeason): SeasonRow[] {
  const rows = rankPlayers(scorer, players, tallies);
  const swings = swingsOf(rankPlayers(scorer, confirmed.players, confirmed.tallies), rows);
  return withFullNames(withSwings(rows, swings), players);
}
