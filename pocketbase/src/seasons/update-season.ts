import { filesNeededBy, GAME_FIELDS, hasLocks, parseSeason, Refusal } from "@quiniela/domain";
import { callerOf } from "../access";
import { closeDueJornadas } from "../jornadas/close-due-jornadas";
import { logEdit } from "../jornadas/log-edit";
import { saveJornada } from "../jornadas/save-jornada";
import { readFields } from "../platform/read-body";
import { assign, changedFields } from "../platform/records";
import { inRequestTransaction } from "../platform/transaction";
import { installedRules } from "../rules/installed-rules";
import { renameExpected, renameTypes } from "../rules/rename-types";
import { versionRuleset } from "../rules/version-ruleset";
import { jornadasIn } from "../stored/jornadas";
import { pickedJornadasIn } from "../stored/predictions";
import { findSeason } from "../stored/seasons";
import { editOf, writeLog } from "../write-log";
import { changeGame } from "./change-game";

export function updateSeason(event: RecordEvent): void {
  inRequestTransaction(event, (tx, proceed) => {
    closeDueJornadas(tx);
    const { season, isFinished } = findSeason(tx, event.record.id);
    const sent = readFields(event);
    const stored = jornadasIn(tx, season.id);
    const jornadas = renameTypes(stored, sent.renamedTypes);
    const retyped = jornadas.filter((jornada) => !stored.includes(jornada));
    const usedTypes = jornadas.map(({ type }) => type);
    const expectedMatches = renameExpected(season.expectedMatches, sent.renamedTypes, sent.ruleset);
    // A rule in force may have lost its file, which must not keep an admin from making the table private.
    const rules = [...installedRules(tx), ...filesNeededBy(season.ruleset)];
    const draft = parseSeason({ ...season, expectedMatches, ...sent }, usedTypes, rules);
    const ruleset = versionRuleset(tx, draft.ruleset, season.ruleset);
    const hasNewRules =
      ruleset.id !== season.ruleset.id || ruleset.version !== season.ruleset.version || retyped.length > 0;
    const fields = changedFields(season, { ...season, ...draft }, [
      "name",
      "isPublic",
      "minutes",
      "expectedMatches",
      ...GAME_FIELDS,
    ]);
    const movesTable = hasNewRules || fields.some((field) => field !== "name" && field !== "isPublic");
    if (isFinished && movesTable) throw new Refusal("season_finished");
    changeGame(tx, season, draft, stored);
    const isQuiet = sent.isQuiet === true && pickedJornadasIn(tx, season.id).length === 0;

    event.record = assign(tx.findRecordById("seasons", season.id), {
      ...draft,
      ruleset,
      ...(hasNewRules && !isQuiet && { rulesChangedAt: new Date().toISOString() }),
      revision: season.revision + 1,
    });
    proceed();
    const actor = callerOf(event);
    for (const jornada of jornadas) {
      if (retyped.includes(jornada) || (fields.includes("lock") && !hasLocks(jornada)))
        logEdit(tx, actor, jornada, saveJornada(tx, jornada));
    }

    if (fields.length > 0) {
      const edit = editOf(season, { ...season, ...draft }, fields);
      const game = Object.fromEntries(
        GAME_FIELDS.filter((field) => fields.includes(field)).map((field) => [field, draft[field]]),
      );
      const details = { season: draft.name, fields, isPublic: draft.isPublic, ...game, ...edit };
      writeLog(tx, actor, { action: "season_edited", details });
    }
    if (hasNewRules) {
      const oldTypeOf = (id: string) => stored.find((jornada) => jornada.id === id)?.type ?? "";
      const renamedTypes = Object.fromEntries(retyped.map(({ id, type }) => [oldTypeOf(id), type]));
      const details = { season: draft.name, from: season.ruleset, to: ruleset, renamedTypes };
      writeLog(tx, actor, { action: "ruleset_changed", details });
    }
  });
}
