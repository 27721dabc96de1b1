import { parseSeason, Refusal } from "@quiniela/domain";
import { jornadasIn } from "../jornadas/stored-jornadas";
import { callerOf } from "../members/access";
import { readFields } from "../platform/read-body";
import { assign, changedFields } from "../platform/records";
import { inRequestTransaction } from "../platform/transaction";
import { writeLog } from "../write-log";
import { findSeason } from "./stored-seasons";

export function updateSeason(event: RecordEvent): void {
  inRequestTransaction(event, (tx, proceed) => {
    const { season, isFinished } = findSeason(tx, event.record.id);
    const usedTypes = jornadasIn(tx, season.id).map(({ type }) => type);
    const draft = parseSeason({ ...season, ...readFields(event) }, usedTypes);
    const fields = changedFields(season, { ...season, ...draft }, ["name", "ruleset", "isPublic", "minutes"]);
    if (isFinished && (fields.includes("ruleset") || fields.includes("minutes"))) {
      throw new Refusal("season_finished");
    }

    event.record = assign(tx.findRecordById("seasons", season.id), {
      ...draft,
      revision: season.revision + 1,
    });
    proceed();
    if (fields.length > 0) {
      writeLog(tx, callerOf(event), { action: "season_edited", details: { season: draft.name, fields } });
    }
  });
}
