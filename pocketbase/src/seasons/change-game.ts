import { type Game, hasLocks, type Jornada, Refusal } from "@quiniela/domain";
import { dropJokers, hasSpentJokers } from "../stored/jokers";
import { pickedJornadasIn } from "../stored/predictions";

/**
 * Readies a season's picks for another way of playing, or refuses one that would move points already earned,
 * or hide or unlock a pick that has been shown. Its jornadas follow a new `lock` as they are next saved.
 */
export function changeGame(
  tx: App,
  season: Game & { id: string },
  game: Game,
  jornadas: readonly Jornada[],
): void {
  if (season.lock === "match" && game.lock === "jornada") {
    const partlyLocked = jornadas.find((jornada) => hasLocks(jornada) && !jornada.isClosed);
    if (partlyLocked)
      throw new Refusal("jornada_partly_locked", { field: "lock", jornada: partlyLocked.name });
  }
  if (season.pick !== game.pick && pickedJornadasIn(tx, season.id).length > 0) {
    throw new Refusal("season_has_picks", { field: "pick" });
  }
  if (season.hasJokers && !game.hasJokers) {
    const ids = jornadas.map(({ id }) => id);
    if (hasSpentJokers(tx, ids)) throw new Refusal("joker_spent", { field: "hasJokers" });
    dropJokers(tx, ids);
  }
}
