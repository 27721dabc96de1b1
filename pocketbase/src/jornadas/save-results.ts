import { type Account, parseScoreChanges } from "@quiniela/domain";
import { readBody } from "../platform/read-body";
import { replyJson } from "../platform/reply";
import { inTransaction } from "../platform/transaction";
import { watchPoints } from "../point-moves/watch-points";
import { storeResultSources } from "../stored/import-memory";
import { findJornada } from "../stored/jornadas";
import { findWritableSeason } from "../stored/seasons";
import { writeLog } from "../write-log";
import { assertRevision } from "./assert-revision";
import { withResult } from "./identify-matches";
import { resultChanges } from "./result-changes";
import { saveJornada } from "./save-jornada";

/** Enters, corrects or clears results. A first result locks its match. */
export function saveResults(event: RequestEvent, admin: Account): void {
  const { scores, revision } = readBody(event);
  const saved = inTransaction(event.app, (tx) => {
    const jornada = findJornada(tx, event.request.pathValue("id"));
    findWritableSeason(tx, jornada.seasonId);
    assertRevision(jornada, revision);
    const results = parseScoreChanges(scores, jornada.matches);

    const matches = jornada.matches.map((match) =>
      match.id in results ? withResult(match, results[match.id] ?? undefined) : match,
    );
    const tellMoves = watchPoints(tx, jornada, { ...jornada, matches });
    const settled = saveJornada(tx, { ...jornada, matches });
    const changed = resultChanges(jornada.matches, matches);
    if (changed.length > 0) {
      const changes = changed.map(({ change }) => change);
      tellMoves(
        writeLog(tx, admin, { action: "results_changed", details: { jornada: jornada.name, changes } }),
      );
      storeResultSources(
        tx,
        jornada.id,
        changed.map(({ id }) => [id, "hand"]),
      );
    }
    return settled;
  });
  replyJson(event, saved);
}
