import { type Account, isClosedAt, parseScoreChanges, Refusal } from "@quiniela/domain";
import { findJornada } from "../jornadas/stored-jornadas";
import { findAccount } from "../members/accounts";
import { tellOwnDevices } from "../members/own-devices";
import { arrivalOf } from "../platform/clock";
import { readBody } from "../platform/read-body";
import { replyJson } from "../platform/reply";
import { inTransaction } from "../platform/transaction";
import { picksOf, storePicks } from "./stored-predictions";

/** The clock is read inside the transaction, so a save is either refused or on the sheet. */
export function savePredictions(event: RequestEvent, caller: Account): void {
  const { app } = event;
  const jornadaId = event.request.pathValue("id");
  const { scores } = readBody(event);

  const stored = inTransaction(app, (tx) => {
    if (findAccount(tx, caller.id).isViewer) throw new Refusal("viewer_cannot_predict");
    const jornada = findJornada(tx, jornadaId);
    if (isClosedAt(jornada, arrivalOf(event))) throw new Refusal("jornada_closed");
    const changes = parseScoreChanges(scores, jornada.matches);
    storePicks(tx, caller.id, jornadaId, changes);
    return changes;
  });

  tellOwnDevices(app, caller.id, { scores: stored });
  replyJson(event, { scores: picksOf(app, caller.id, jornadaId) });
}
