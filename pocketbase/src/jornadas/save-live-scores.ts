import { isClosedAt, type Jornada, parseScoreChanges, Refusal, withLiveScores } from "@quiniela/domain";
import { sameScore } from "@quiniela/scoring-engine";
import { lockingTime } from "../platform/clock";
import { readBody } from "../platform/read-body";
import { replyJson } from "../platform/reply";
import { inTransaction } from "../platform/transaction";
import { findJornada } from "../stored/jornadas";
import { findWritableSeason } from "../stored/seasons";
import { assertRevision } from "./assert-revision";
import { saveJornada } from "./save-jornada";

export function saveLiveScores(event: RequestEvent): void {
  const { scores, revision } = readBody(event);
  const saved = inTransaction(event.app, (tx) =>
    storeLiveScores(tx, event.request.pathValue("id"), scores, revision),
  );
  replyJson(event, saved);
}

/**
 * Checks and stores `{ [matchId]: score | null }` as live scores. They need a closed jornada, or else lock
 * their own match where each locks by itself. Scores that it already has write nothing, so a feed may repeat
 * itself. The log is for what counts, and hears of none of this.
 */
export function storeLiveScores(tx: App, jornadaId: string, scores: unknown, revision?: unknown): Jornada {
  const jornada = findJornada(tx, jornadaId);
  findWritableSeason(tx, jornada.seasonId);
  assertRevision(jornada, revision);
  if (jornada.lock !== "match" && !isClosedAt(jornada, lockingTime(tx))) throw new Refusal("jornada_open");

  const matches = withLiveScores(jornada.matches, parseScoreChanges(scores, jornada.matches));
  const isSame = jornada.matches.every(
    ({ live, status }, index) => sameScore(live, matches[index]?.live) && status === matches[index]?.status,
  );
  return isSame ? jornada : saveJornada(tx, { ...jornada, matches });
}
