import { parseSeason, Refusal } from "@quiniela/domain";
import { missingRules } from "@quiniela/scoring-engine";
import { saveJornada } from "../jornadas/save-jornada";
import { jornadasIn } from "../jornadas/stored-jornadas";
import { callerOf } from "../members/access";
import { readFields } from "../platform/read-body";
import { assign, changedFields } from "../platform/records";
import { inRequestTransaction } from "../platform/transaction";
import { installedRules } from "../rules/installed-rules";
import { renameExpected, renameTypes } from "../rules/rename-types";
import { versionRuleset } from "../rules/version-ruleset";
import { writeLog } from "../write-log";
import { findSeason } from "./stored-seasons";

export function updateSeason(event: RecordEvent): void {
  inRequestTransaction(event, (tx, proceed) => {
    const { season, isFinished } = findSeason(tx, event.record.id);
    const sent = readFields(event);
    const stored = jornadasIn(tx, season.id);
    const jornadas = renameTypes(stored, sent.renamedTypes);
    const retyped = jornadas.filter((jornada) => !stored.includes(jornada));
    const usedTypes = jornadas.map(({ type }) => type);
    const expectedMatches = renameExpected(season.expectedMatches, sent.renamedTypes);
    // A rule in force may have lost its file, which must not keep an admin from making the table private.
    const rules = [...installedRules(tx), ...missingRules(season.ruleset)];
    const draft = parseSeason({ ...season, expectedMatches, ...sent }, usedTypes, rules);
    const ruleset = versionRuleset(tx, draft.ruleset, season.ruleset);
    const hasNewRules =
      ruleset.id !== season.ruleset.id || ruleset.version !== season.ruleset.version || retyped.length > 0;
    const fields = changedFields(season, { ...season, ...draft }, [
      "name",
      "isPublic",
      "minutes",
      "expectedMatches",
    ]);
    const movesTable = hasNewRules || fields.includes("minutes") || fields.includes("expectedMatches");
    if (isFinished && movesTable) throw new Refusal("season_finished");

    event.record = assign(tx.findRecordById("seasons", season.id), {
      ...draft,
      ruleset,
      ...(hasNewRules && { rulesChangedAt: new Date().toISOString() }),
      revision: season.revision + 1,
    });
    proceed();
    for (const jornada of retyped) saveJornada(tx, jornada);

    const actor = callerOf(event);
    if (fields.length > 0) {
      writeLog(tx, actor, {
        action: "season_edited",
        details: { season: draft.name, fields, isPublic: draft.isPublic },
      });
    }
    if (hasNewRules) {
      const details = { season: draft.name, from: season.ruleset, to: ruleset };
      writeLog(tx, actor, { action: "ruleset_changed", details });
    }
  });
}
