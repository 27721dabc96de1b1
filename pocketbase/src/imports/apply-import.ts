import type { LogDetails } from "@quiniela/api";
import { type Jornada, LIMITS, type Member, parseJornada, Refusal, type Season } from "@quiniela/domain";
import {
  type Choices,
  type ImportTarget,
  isWritten,
  type JornadaPlan,
  planImport,
  type ReadJornada,
  translateRound,
} from "@quiniela/importers/portable";
import { assertNameFree } from "../jornadas/assert-name-free";
import { identifyMatches, withResult } from "../jornadas/identify-matches";
import { resultChanges } from "../jornadas/result-changes";
import { saveJornada } from "../jornadas/save-jornada";
import { lockingTime } from "../platform/clock";
import { changedFields, newRecord, newRecordId } from "../platform/records";
import { findImportMemory, storeAliases, storeResultSources } from "../stored/import-memory";
import { jornadasIn } from "../stored/jornadas";
import { writeLog } from "../write-log";

interface Import {
  readonly season: Season;
  readonly jornadas: readonly ReadJornada[];
  readonly choices?: Choices;
  /** Left out when the server imports by itself. */
  readonly actor?: Member;
}

export function importTarget(app: App, { id, ruleset, lock }: Season): ImportTarget {
  return {
    ...findImportMemory(app, id),
    jornadas: jornadasIn(app, id),
    types: ruleset.types,
    lock,
    now: lockingTime(app),
  };
}

/** Plans an import against what is stored, and writes it. The caller's transaction makes it all or nothing. */
export function applyImport(
  tx: App,
  { season, jornadas, choices, actor }: Import,
): LogDetails["fixtures_imported"] {
  const target = importTarget(tx, season);
  const plan = planImport(jornadas, target, choices);
  const written = plan.jornadas.filter(isWritten);
  const namesOf = (change: JornadaPlan["change"]) =>
    written.filter((one) => one.change === change).map(({ name }) => name);
  const details = { created: namesOf("new"), changed: namesOf("changed") };
  if (target.jornadas.length + details.created.length > LIMITS.jornadasPerSeason) {
    throw new Refusal("too_many_jornadas", { limit: LIMITS.jornadasPerSeason });
  }

  storeAliases(tx, plan.aliases);
  for (const planned of written) {
    const saved = writeJornada(tx, planned, season);
    if (planned.before) logUpdate(tx, actor, planned.before, saved);
  }
  // The results that the server brings by itself, one by one, have just been logged.
  if (actor ? written.length > 0 : written.some(changesFixtures))
    writeLog(tx, actor, { action: "fixtures_imported", details });
  return details;
}

function changesFixtures({ matches }: JornadaPlan): boolean {
  return matches.some(
    ({ before, after }) => !before || before.kickoff !== after.kickoff || before.status !== after.status,
  );
}

function writeJornada(tx: App, planned: JornadaPlan, season: Season): Jornada {
  const { before, isClosed } = planned;
  const draft = parseJornada(
    { ...planned, matches: planned.matches.map(({ after }) => after) },
    season.ruleset.types,
    planned.lock,
  );
  const matches = identifyMatches(tx, draft.matches, before?.matches ?? []).map((match, index) =>
    withResult(match, planned.matches[index]?.after.result),
  );
  const base = before ?? {
    id: newRecordId(),
    seasonId: season.id,
    names: translateRound(draft.name) ?? null,
    lock: season.lock,
    revision: 0,
    sheetHash: "",
    reopened: null,
  };
  const jornada = { ...base, ...draft, isClosed, matches };
  assertNameFree(tx, jornada);
  if (before) saveJornada(tx, jornada);
  else saveJornada(tx, jornada, newRecord(tx, "jornadas"));

  const sources = matches.flatMap(({ id }, index) => {
    const source = planned.matches[index]?.resultSource;
    return source ? [[id, source] as const] : [];
  });
  storeResultSources(tx, jornada.id, sources);
  return jornada;
}

/** What can move points or a deadline is logged as if it had been typed. */
function logUpdate(tx: App, actor: Member | undefined, before: Jornada, after: Jornada): void {
  const jornada = after.name;
  const fields = changedFields(before, after, ["type", "date"]);
  if (fields.length > 0)
    writeLog(tx, actor, { action: "jornada_edited", details: { jornada, fields, removedPicks: 0 } });
  const changes = resultChanges(before.matches, after.matches).map(({ change }) => change);
  if (changes.length > 0) writeLog(tx, actor, { action: "results_changed", details: { jornada, changes } });
}
