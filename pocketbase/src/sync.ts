import { type SyncReply, syncSpreadMs } from "@quiniela/api";
import { type Account, isObject, Refusal } from "@quiniela/domain";
import { syncSettings } from "./identity/sync-settings";
import { closeDueJornadas } from "./jornadas/close-due-jornadas";
import { epochOf } from "./platform/epoch";
import { readBody } from "./platform/read-body";
import { replyJson } from "./platform/reply";
import { selectNumber } from "./platform/sql";
import { closeDueQuestions } from "./questions/close-due-questions";
import { syncQuestions } from "./questions/sync-questions";
import { lastSavedAt } from "./stored/choices";
import { jokersOf } from "./stored/jokers";
import { findJornadas, revisionsIn } from "./stored/jornadas";
import { lastPointMove } from "./stored/point-moves";
import { openMarksOf, pendingPicksOf } from "./stored/predictions";
import { findSeason, finishedSeasons } from "./stored/seasons";
import { syncTeams } from "./teams/season-teams";

/** Tells a client everything that it lacks, at a cost that hardly grows with the number of players. */
export function sync(event: RequestEvent, account: Account): void {
  const { app } = event;
  const {
    seasonId = "",
    epoch: knownEpoch,
    revisions = {},
    teamsVersion,
    questionsVersion,
  } = readBody(event);
  if (typeof seasonId !== "string" || !isObject(revisions)) throw new Refusal("invalid_body");
  closeDueJornadas(app);
  closeDueQuestions(app);

  const epoch = epochOf(app);
  const known = knownEpoch === epoch ? revisions : {};
  const { season, rosterVersion } = findSeason(app, seasonId);
  const current = revisionsIn(app, season.id);
  const jornadaIds = Object.keys(current);
  const changed = jornadaIds.filter((id) => known[id] !== current[id]);

  replyJson(event, {
    epoch,
    account,
    season,
    finishedSeasons: finishedSeasons(app),
    jornadaIds,
    jornadas: findJornadas(app, changed),
    ...syncTeams(app, season.id, teamsVersion),
    ...syncSettings(app, season.id, account.id),
    // Read first, so that it never names a save that the picks or the answers lack.
    savedAt: lastSavedAt(app, account.id),
    picks: pendingPicksOf(app, account.id, season.id),
    jokers: season.hasJokers ? jokersOf(app, account.id, season.id) : undefined,
    marks: openMarksOf(app, account.id),
    ...syncQuestions(app, account.id, season.id, questionsVersion),
    lastPointMove: lastPointMove(app, account.id),
    rosterVersion,
    spreadMs: syncSpreadMs(selectNumber(app, "SELECT count(*) FROM users")),
    now: Date.now(),
  } satisfies SyncReply);
}
