import type { Account } from "@quiniela/domain";
import { replyJson } from "../platform/reply";
import { inTransaction } from "../platform/transaction";
import { watchPoints } from "../point-moves/watch-points";
import { announceSeason } from "../stored/announce-season";
import { listDeletions, takeBackDeletion } from "../stored/deletions";
import { findSeason } from "../stored/seasons";
import { writeLog } from "../write-log";
import { assertSeasonGoesOn, fitToGame } from "./fit-to-season";
import { restoreJornada } from "./restore-jornada";
import { restoreMember } from "./restore-member";

export function getDeletions(event: RequestEvent): void {
  replyJson(event, { deletions: listDeletions(event.app) });
}

/** Brings a jornada or a member back whole and with the same ids, or else changes nothing. */
export function undoDeletion(event: RequestEvent, admin: Account): void {
  const id = event.request.pathValue("id");
  inTransaction(event.app, (tx) => {
    const { kind, name, seasonId, row } = takeBackDeletion(tx, id);
    assertSeasonGoesOn(tx, seasonId);
    const { season } = findSeason(tx);
    if (kind === "jornada") {
      const jornada = restoreJornada(tx, row, season);
      const tellMoves = watchPoints(tx, { ...jornada, matches: [] }, jornada);
      tellMoves(writeLog(tx, admin, { action: "jornada_restored", details: { jornada: name } }));
    } else {
      restoreMember(tx, row);
      writeLog(tx, admin, { action: "member_restored", details: { member: name } });
    }
    fitToGame(tx, id, season);
    // A device has dropped its owner's picks of a deleted jornada, and only a sync brings them.
    announceSeason(tx, season);
  });
  event.noContent(204);
}
