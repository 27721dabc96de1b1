import {
  type Account,
  fullName,
  hasScore,
  isLocked,
  type Jornada,
  lockedAt,
  type PickChanges,
  type Picks,
  parsePickChanges,
  Refusal,
} from "@quiniela/domain";
import { saveJornada, withStaleSheet } from "../jornadas/save-jornada";
import { tellOwnDevices } from "../members/own-devices";
import { lockingTime } from "../platform/clock";
import { readBody } from "../platform/read-body";
import { inTransaction } from "../platform/transaction";
import { findAccount } from "../stored/accounts";
import { findJornada } from "../stored/jornadas";
import { picksOf, storeEnteredPicks } from "../stored/predictions";
import { findWritableSeason } from "../stored/seasons";
import { writeLog } from "../write-log";

/**
 * Stores picks that a player sent to the organiser: the only way in once a match has locked.
 * Neither the reply nor the log holds a score, since a match may still be open.
 */
export function enterPicks(event: RequestEvent, admin: Account): void {
  const { playerId, scores } = readBody(event);
  if (typeof playerId !== "string") throw new Refusal("invalid_body", { field: "playerId" });
  if (playerId === admin.id) throw new Refusal("own_pick");

  const entered = inTransaction(event.app, (tx) => {
    const jornada = lockedAt(findJornada(tx, event.request.pathValue("id")), lockingTime(tx));
    const { pick } = findWritableSeason(tx, jornada.seasonId);
    const player = findAccount(tx, playerId);
    if (player.isViewer) throw new Refusal("viewer_cannot_predict");
    const changes = parsePickChanges(scores, jornada.matches, pick);
    assertOnlyMissing(jornada, changes, picksOf(tx, playerId, jornada.id));
    const count = Object.keys(changes).length;
    if (count === 0) return changes;

    storeEnteredPicks(tx, admin.id, playerId, jornada.id, changes);
    const hadLocked = jornada.matches.some((match) => match.id in changes && isLocked(jornada, match));
    if (hadLocked) saveJornada(tx, withStaleSheet(jornada));
    const { name, isClosed } = jornada;
    const details = {
      jornada: name,
      member: fullName(player),
      count,
      isClosed,
      ...(hadLocked && !isClosed && { hadLocked }),
    };
    writeLog(tx, admin, { action: "picks_entered", details });
    return changes;
  });

  tellOwnDevices(event.app, playerId, { scores: entered, source: "organiser" });
  event.noContent(204);
}

function assertOnlyMissing({ matches }: Jornada, changes: PickChanges, picks: Picks): void {
  matches.forEach((match, index) => {
    if (!(match.id in changes)) return;
    const place = { match: index + 1 };
    if (hasScore(match)) throw new Refusal("match_has_score", place);
    if (picks[match.id]) throw new Refusal("pick_exists", place);
    if (changes[match.id] === null) throw new Refusal("invalid_body", place);
  });
}
