import type { LogDetails } from "@quiniela/api";
import {
  type Jornada,
  LIMITS,
  type Match,
  type Member,
  parseJornada,
  Refusal,
  type Season,
} from "@quiniela/domain";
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
import { logEdit } from "../jornadas/log-edit";
import { resultChanges } from "../jornadas/result-changes";
import { saveJornada } from "../jornadas/save-jornada";
import { lockingTime } from "../platform/clock";
import { newRecord, newRecordId } from "../platform/records";
import { watchPoints } from "../point-moves/watch-points";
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
  for (const planned of written) writeJornada(tx, planned, season, actor);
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

function writeJornada(tx: App, planned: JornadaPlan, season: Season, actor?: Member): void {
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
  if (before) updateJornada(tx, actor, before, jornada);
  else saveJornada(tx, jornada, newRecord(tx, "jornadas"));

  const sources = matches.flatMap(({ id }, index) => {
    const source = planned.matches[index]?.resultSource;
    return source ? [[id, source] as const] : [];
  });
  storeResultSources(tx, jornada.id, sources);
}

/** It is logged and told as if it had been typed: first the edit, and then the results. */
function updateJornada(tx: App, actor: Member | undefined, before: Jornada, after: Jornada): void {
  const oldResultOf = ({ id }: Match) => before.matches.find((match) => match.id === id)?.result;
  const edited = {
    ...after,
    matches: after.matches.map((match) => ({ ...match, result: oldResultOf(match) })),
  };
  const tellOfEdit = watchPoints(tx, before, edited);
  const tellOfResults = watchPoints(tx, edited, after);
  saveJornada(tx, after);

  const entryId = logEdit(tx, actor, before, after);
  if (entryId) tellOfEdit(entryId);
  const changes = resultChanges(before.matches, after.matches).map(({ change }) => change);
  if (changes.length === 0) return;
  tellOfResults(
    writeLog(tx, actor, { action: "results_changed", details: { jornada: after.name, changes } }),
  );
}
