import {
  type Account,
  type Match,
  parseScoreChanges,
  type ResultChange,
  type ScoreChanges,
} from "@quiniela/domain";
import { sameScore } from "@quiniela/scoring-engine";
import { readBody } from "../platform/read-body";
import { replyJson } from "../platform/reply";
import { inTransaction } from "../platform/transaction";
import { findWritableSeason } from "../seasons/stored-seasons";
import { writeLog } from "../write-log";
import { withResult } from "./identify-matches";
import { saveJornada } from "./save-jornada";
import { findJornada } from "./stored-jornadas";

/** Enters, corrects or clears results. A first result closes the jornada. */
export function saveResults(event: RequestEvent, admin: Account): void {
  const { scores } = readBody(event);
  const saved = inTransaction(event.app, (tx) => {
    const jornada = findJornada(tx, event.request.pathValue("id"));
    findWritableSeason(tx, jornada.seasonId);
    const results = parseScoreChanges(scores, jornada.matches);

    const changes = jornada.matches.flatMap((match) => changeOf(match, results));
    if (changes.length > 0) {
      writeLog(tx, admin, { action: "results_changed", details: { jornada: jornada.name, changes } });
    }
    const matches = jornada.matches.map((match) =>
      match.id in results ? withResult(match, results[match.id] ?? undefined) : match,
    );
    return saveJornada(tx, { ...jornada, matches });
  });
  replyJson(event, saved);
}

function changeOf({ id, teamA, teamB, result }: Match, results: ScoreChanges): ResultChange[] {
  const to = results[id];
  return to === undefined || sameScore(result, to) ? [] : [{ teamA, teamB, from: result ?? null, to }];
}
