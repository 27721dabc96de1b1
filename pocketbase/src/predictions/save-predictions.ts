import {
  type Account,
  isLocked,
  type Jornada,
  lockedAt,
  type Match,
  parseJoker,
  parsePickChanges,
  Refusal,
  spendsJoker,
} from "@quiniela/domain";
import { tellOwnDevices } from "../members/own-devices";
import { arrivalOf } from "../platform/clock";
import { readBody } from "../platform/read-body";
import { replyJson } from "../platform/reply";
import { inTransaction } from "../platform/transaction";
import { assertPlays } from "../stored/accounts";
import { orderChoices } from "../stored/choices";
import { jokerOf, storeJoker } from "../stored/jokers";
import { findJornada } from "../stored/jornadas";
import { picksOf, storePicks } from "../stored/predictions";
import { gameOf } from "../stored/seasons";
import { parseTiming } from "./parse-timing";

/** The locks are read inside the transaction, so a save is either refused or on the sheet. */
export function savePredictions(event: RequestEvent, { id: playerId }: Account): void {
  const { app } = event;
  const jornadaId = event.request.pathValue("id");
  const arrival = arrivalOf(event);
  const body = readBody(event);
  const timing = parseTiming(body.timing);

  const { changes, joker, order } = inTransaction(app, (tx) => {
    assertPlays(tx, playerId);
    const jornada = lockedAt(findJornada(tx, jornadaId), arrival);
    if (jornada.isClosed && jornada.lock !== "match") throw new Refusal("jornada_closed");
    const game = gameOf(tx, jornada.seasonId);
    const wanted = parseJoker(body.joker, jornada, game);
    const scores = wanted === undefined ? body.scores : (body.scores ?? {});
    const changes = parsePickChanges(scores, jornada.matches, game.pick);
    refuseLocked(jornada, (match) => match.id in changes);

    const subjects = [...Object.keys(changes), ...(wanted === undefined ? [] : ["joker"])];
    const order = orderChoices(tx, { playerId, jornadaId, subjects, timing, arrival });
    for (const subject of order.overruled) delete changes[subject];
    storePicks(tx, playerId, jornadaId, changes);
    if (wanted !== undefined && !order.overruled.includes("joker")) moveJoker(tx, playerId, jornada, wanted);
    return { changes, order, joker: game.hasJokers && { joker: jokerOf(tx, playerId, jornadaId) } };
  });

  tellOwnDevices(app, playerId, {
    scores: changes,
    savedAt: order.savedAt,
    ...(joker && { jornadaId, ...joker }),
  });
  replyJson(event, { scores: picksOf(app, playerId, jornadaId), ...joker, ...(timing && order) });
}

function moveJoker(tx: App, playerId: string, jornada: Jornada, to: string | null): void {
  const from = jokerOf(tx, playerId, jornada.id);
  if (from === to) return;
  refuseLocked(jornada, (match) => match.id === to || (match.id === from && spendsJoker(jornada, match)));
  storeJoker(tx, playerId, jornada.id, to);
  if (jokerOf(tx, playerId, jornada.id) !== to) throw new Refusal("joker_needs_pick");
}

function refuseLocked(jornada: Jornada, isNamed: (match: Match) => boolean): void {
  jornada.matches.forEach((match, index) => {
    if (isLocked(jornada, match) && isNamed(match)) {
      throw new Refusal("match_locked", { match: index + 1, matchId: match.id });
    }
  });
}
