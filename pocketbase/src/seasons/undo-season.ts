import { canReopen, Refusal, reopeningBy, reopenJornada } from "@quiniela/domain";
import { callerOf } from "../access";
import { saveJornada, withStaleSheet } from "../jornadas/save-jornada";
import { assign } from "../platform/records";
import { inRequestTransaction } from "../platform/transaction";
import { countAdjustments } from "../stored/adjustments";
import { dropLeaversAnswers } from "../stored/answers";
import { jornadasIn } from "../stored/jornadas";
import { countQuestions, questionsIn, saveQuestion } from "../stored/questions";
import { findWritableSeason, finishedSeasons } from "../stored/seasons";
import { writeLog } from "../write-log";
import { touchRoster } from "./roster";

/** Deletes the current season while it is empty, and resumes the one before it with today's members. */
export function undoSeason(event: RecordEvent): void {
  inRequestTransaction(event, (tx, proceed) => {
    const { id, name } = findWritableSeason(tx, event.record.id);
    const [last] = finishedSeasons(tx);
    if (!last) throw new Refusal("first_season");
    if (jornadasIn(tx, id).length + countAdjustments(tx, id) + countQuestions(tx, id) > 0)
      throw new Refusal("season_not_empty");
    proceed();

    const record = tx.findRecordById("seasons", last.id);
    const leftOpen = (JSON.parse(record.getString("leftOpen") || "null") ?? []) as string[];
    tx.save(assign(record, { isFinished: false, roster: null, leftOpen: null, revision: last.revision + 1 }));
    touchRoster(tx);

    const actor = callerOf(event);
    const now = Date.now();
    for (const jornada of jornadasIn(tx, last.id)) {
      const reopens =
        leftOpen.includes(jornada.id) && jornada.matches.some((match) => canReopen(jornada, match, now));
      const resumed = reopens ? reopenJornada(jornada, reopeningBy(actor, now)) : jornada;
      // A sheet may still hold the picks of someone who has been removed since.
      saveJornada(tx, withStaleSheet(resumed));
    }
    dropLeaversAnswers(tx);
    for (const question of questionsIn(tx, last.id)) {
      if (!leftOpen.includes(question.id) || Date.parse(question.date) <= now) continue;
      saveQuestion(tx, { ...question, isClosed: false, reopened: reopeningBy(actor, now) });
    }
    writeLog(tx, actor, { action: "season_undone", details: { season: name, resumed: last.name } });
  });
}
