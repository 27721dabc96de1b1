import { Refusal, type Season } from "@quiniela/domain";
import { selectNumber } from "../platform/sql";
import { dropJokers, hasSpentJokers } from "../stored/jokers";
import { revisionsIn } from "../stored/jornadas";
import { finishedSeasons } from "../stored/seasons";

const OF_OTHER_SHAPE = `
  SELECT count(*) FROM predictions JOIN jornadas ON jornadas.id = jornadaId
  WHERE (playerId = {:id} OR jornadaId = {:id}) AND seasonId = {:seasonId}
    AND iif(score -> 'outcome' IS NULL, 'score', 'outcome') != {:pick}`;

/** Nothing may move the table of a season that has finished without what was deleted. */
export function assertSeasonGoesOn(tx: App, seasonId: string): void {
  if (finishedSeasons(tx).some(({ id }) => id === seasonId)) throw new Refusal("season_finished");
}

/**
 * Holds the restored picks of a member or a jornada to a change of game made without them, so that deleting is
 * no way round what `changeGame` refuses.
 */
export function fitToGame(tx: App, id: string, { id: seasonId, pick, hasJokers }: Season): void {
  if (selectNumber(tx, OF_OTHER_SHAPE, { id, seasonId, pick }) > 0) {
    throw new Refusal("game_changed", { field: "pick" });
  }
  if (hasJokers) return;
  const jornadaIds = Object.keys(revisionsIn(tx, seasonId));
  if (hasSpentJokers(tx, jornadaIds)) throw new Refusal("game_changed", { field: "hasJokers" });
  dropJokers(tx, jornadaIds);
}
