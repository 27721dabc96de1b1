import { type Account, fullName, isLocked, lockedAt, parsePickChanges, Refusal } from "@quiniela/domain";
import { tellOwnDevices } from "../members/own-devices";
import { lockingTime } from "../platform/clock";
import { readBody } from "../platform/read-body";
import { inTransaction } from "../platform/transaction";
import { findAccount } from "../stored/accounts";
import { jokerOf } from "../stored/jokers";
import { findJornada } from "../stored/jornadas";
import { picksEnteredBy, storeEnteredPicks } from "../stored/predictions";
import { findWritableSeason } from "../stored/seasons";
import { writeLog } from "../write-log";

/** Replaces or removes open picks that the caller entered. Neither the reply nor the log tells what any was or is. */
export function correctPicks(event: RequestEvent, admin: Account): void {
  const { playerId, scores } = readBody(event);
  if (typeof playerId !== "string") throw new Refusal("invalid_body", { field: "playerId" });

  const corrected = inTransaction(event.app, (tx) => {
    const jornada = lockedAt(findJornada(tx, event.request.pathValue("id")), lockingTime(tx));
    const { pick, hasJokers } = findWritableSeason(tx, jornada.seasonId);
    const player = findAccount(tx, playerId);
    const changes = parsePickChanges(scores, jornada.matches, pick);
    const own = picksEnteredBy(tx, admin.id, jornada)[playerId] ?? [];
    jornada.matches.forEach((match, index) => {
      if (!(match.id in changes)) return;
      if (isLocked(jornada, match)) throw new Refusal("entry_locked", { match: index + 1 });
      if (!own.includes(match.id)) throw new Refusal("not_own_entry", { match: index + 1 });
    });

    storeEnteredPicks(tx, admin.id, playerId, jornada.id, changes);
    const picks = Object.values(changes);
    const removed = picks.filter((one) => one === null).length;
    for (const [action, count] of [
      ["picks_corrected", picks.length - removed],
      ["picks_removed", removed],
    ] as const) {
      if (count > 0)
        writeLog(tx, admin, { action, details: { jornada: jornada.name, member: fullName(player), count } });
    }
    // A joker goes with a pick that is removed.
    return {
      scores: changes,
      ...(hasJokers && { jornadaId: jornada.id, joker: jokerOf(tx, playerId, jornada.id) }),
    };
  });

  tellOwnDevices(event.app, playerId, { ...corrected, source: "organiser" });
  event.noContent(204);
}
