import { type Account, isClosedAt, parseScoreChanges, Refusal } from "@quiniela/domain";
import { findJornada } from "../jornadas/stored-jornadas";
import { findAccount } from "../members/accounts";
import { tellOwnDevices } from "../members/own-devices";
import { arrivalOf } from "../platform/clock";
import { readBody } from "../platform/read-body";
import { replyJson } from "../platform/reply";
import { inTransaction } from "../platform/transaction";
import { orderChoices } from "./order-choices";
import { parseTiming } from "./parse-timing";
import { picksOf, storePicks } from "./stored-predictions";

/** The clock is read inside the transaction, so a save is either refused or on the sheet. */
export function savePredictions(event: RequestEvent, caller: Account): void {
  const { app } = event;
  const jornadaId = event.request.pathValue("id");
  const arrival = arrivalOf(event);
  const body = readBody(event);
  const timing = parseTiming(body.timing);

  const { changes, order } = inTransaction(app, (tx) => {
    if (findAccount(tx, caller.id).isViewer) throw new Refusal("viewer_cannot_predict");
    const jornada = findJornada(tx, jornadaId);
    if (isClosedAt(jornada, arrival)) throw new Refusal("jornada_closed");
    const changes = { ...parseScoreChanges(body.scores, jornada.matches) };
    const subjects = Object.keys(changes);
    const order = orderChoices(tx, { playerId: caller.id, jornadaId, subjects, timing, arrival });
    for (const subject of order.overruled) delete changes[subject];
    storePicks(tx, caller.id, jornadaId, changes);
    return { changes, order };
  });

  tellOwnDevices(app, caller.id, { scores: changes, savedAt: order.savedAt });
  replyJson(event, { scores: picksOf(app, caller.id, jornadaId), ...(timing && order) });
}
