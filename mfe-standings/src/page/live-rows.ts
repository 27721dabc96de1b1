import { swingsOf } from "@quiniela/domain";
import { rankPlayers } from "@quiniela/scoring-engine";
import { remember, type ScoredSeason } from "@quiniela/ui";
import { withSwings } from "../table/with-swings";
import { type SeasonRow, withFullNames } from "./season-rows";

const tableOf = remember(({ scorer, players, tallies }: ScoredSeason) =>
  rankPlayers(scorer, players, tallies),
);

/** The table as the live scores stand, with what they add to each row and how they move it. */
export function liveRows(confirmed: ScoredSeason, live: ScoredSeason): SeasonRow[] {
  const rows = tableOf(live);
  const swings = swingsOf(tableOf(confirmed), rows);
  return withFullNames(withSwings(rows, swings), live.players);
}
