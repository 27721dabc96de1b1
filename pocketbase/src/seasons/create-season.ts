import {
  CHAMPIONS_LEAGUE_MATCHES,
  closeJornada,
  isLive,
  isLocked,
  PLAIN_GAME,
  parseSeason,
  type Season,
  seasonYear,
} from "@quiniela/domain";
import { classic } from "@quiniela/scoring-engine";
import { callerOf } from "../access";
import { saveJornada } from "../jornadas/save-jornada";
import { readFields } from "../platform/read-body";
import { assign, newRecord } from "../platform/records";
import { selectNumber } from "../platform/sql";
import { inRequestTransaction, inTransaction } from "../platform/transaction";
import { installedRules } from "../rules/installed-rules";
import { versionRuleset } from "../rules/version-ruleset";
import { jornadasIn } from "../stored/jornadas";
import { questionsIn, saveQuestion } from "../stored/questions";
import { findSeason } from "../stored/seasons";
import { writeLog } from "../write-log";
import { currentRoster, touchRoster } from "./roster";

const FRESH = {
  revision: 1,
  isFinished: false,
  isFed: false,
  roster: null,
  leftOpen: null,
  rulesChangedAt: "",
};

/** Starts a season, by the last one's rules unless it brings its own, and finishes the last. */
export function createSeason(event: RecordEvent): void {
  inRequestTransaction(event, (tx, proceed) => {
    const { season: last } = findSeason(tx);
    const { name: _own, isPublic: _unsaid, ...inherited } = last;
    const draft = parseSeason({ ...inherited, ...readFields(event) }, [], installedRules(tx));
    const ruleset = versionRuleset(tx, draft.ruleset, last.ruleset);
    finishSeason(tx, last);
    assign(event.record, { ...draft, ruleset, ...FRESH });
    proceed();
    touchRoster(tx);
    writeLog(tx, callerOf(event), { action: "season_created", details: { season: draft.name } });
  });
}

export function createFirstSeason(app: App): void {
  if (selectNumber(app, "SELECT count(*) FROM seasons") > 0) return;
  const year = seasonYear(new Date());
  const name = `${year}-${String(year + 1).slice(2)}`;
  inTransaction(app, (tx) => {
    tx.save(
      assign(newRecord(tx, "seasons"), {
        name,
        ruleset: classic,
        minutes: 90,
        expectedMatches: CHAMPIONS_LEAGUE_MATCHES,
        ...PLAIN_GAME,
        ...FRESH,
      }),
    );
    touchRoster(tx);
  });
}

/** With its jornadas and questions closed, no live score and its own copy of the roster, nothing can move a season's table again. */
function finishSeason(tx: App, { id, revision }: Season): void {
  const jornadas = jornadasIn(tx, id);
  const open = jornadas.filter(({ isClosed }) => !isClosed);
  for (const jornada of jornadas) {
    if (!isLive(jornada) && jornada.matches.every((match) => isLocked(jornada, match))) continue;
    const matches = jornada.matches.map(({ live: _provisional, ...match }) => match);
    saveJornada(tx, closeJornada({ ...jornada, matches }));
  }
  const unclosed = questionsIn(tx, id).filter(({ isClosed }) => !isClosed);
  for (const question of unclosed) saveQuestion(tx, { ...question, isClosed: true });
  const finished = {
    isFinished: true,
    roster: currentRoster(tx),
    leftOpen: [...open, ...unclosed].map((left) => left.id),
    revision: revision + 1,
  };
  tx.save(assign(tx.findRecordById("seasons", id), finished));
}
