import { type OwnPicksEvent, type SyncReply, sheetSpreadMs } from "@quiniela/api";
import type { Account, Question, Season, Teams } from "@quiniela/domain";
import { createStore, type Server, type Store, type WritableStore } from "@quiniela/remote-contract";
import { oneAtATime } from "../one-at-a-time";
import { setIfDifferent } from "../set-if-different";
import { createInstalledRules, type InstalledRules } from "./installed-rules";
import { createJournal, type Journal } from "./journal";
import { createLiveJornadas, type LiveJornadas } from "./live-jornadas";
import { createLiveMembers, type LiveMembers } from "./live-members";
import { createLiveSheets, type LiveSheets } from "./live-sheets";
import { createOwnPicks, type OwnPicks } from "./own-picks";

/** What this device knows of a season, and the two ways that it learns more: a sync, or an event. */
export interface ReplicaState {
  readonly account: WritableStore<Account>;
  readonly season: WritableStore<Season>;
  readonly finishedSeasons: Store<SyncReply["finishedSeasons"]>;
  readonly epoch: Store<string>;
  readonly rules: InstalledRules;
  readonly own: OwnPicks;
  readonly jornadas: LiveJornadas;
  readonly teams: Store<Teams>;
  readonly questions: Store<readonly Question[]>;
  readonly members: LiveMembers;
  readonly sheets: LiveSheets;
  readonly applyEvent: Journal["apply"];
  readonly confirmSave: (save: OwnPicksEvent) => void;
  readonly sync: () => Promise<void>;
  readonly now: () => number;
  readonly lastSync: Store<SyncReply>;
  /** All that is known now, as a sync from nothing would tell it. */
  readonly snapshot: () => SyncReply;
}

/** Starts from what the device `recalled`, or else resolves after the first sync. */
export async function loadReplicaState(
  call: Server["call"],
  onDeadline: () => void,
  recalled?: SyncReply,
): Promise<ReplicaState> {
  const rules = createInstalledRules(call);
  async function withRules(reply: SyncReply): Promise<SyncReply> {
    await rules.loadFor(reply);
    return reply;
  }
  const ask = (body: object) =>
    call<SyncReply>("/api/quiniela/sync", { method: "POST", body }).then(withRules);
  const first = await (recalled ? withRules(recalled) : ask({}));

  let clockOffset = 0;
  const now = () => Date.now() + clockOffset;
  const journal = createJournal();
  const lastSync = createStore(first);
  const account = createStore(first.account);
  const season = createStore(first.season);
  const finishedSeasons = createStore(first.finishedSeasons);
  const teams = createStore<Teams>({});
  const questions = createStore<readonly Question[]>([]);
  const epoch = createStore(first.epoch);
  const own = createOwnPicks(first);
  // A deadline that passed while the device was away is met before the caller has any state to sync.
  let isLoaded = false;
  const jornadas = createLiveJornadas(now, () => isLoaded && onDeadline());
  const members = createLiveMembers(call);
  const sheets = createLiveSheets(call, jornadas.store, () => sheetSpreadMs(lastSync.get().spreadMs));

  function absorb(reply: SyncReply): void {
    // The reply's trip makes this clock run a little late, so no screen closes a jornada before the server does.
    clockOffset = reply.now - Date.now();
    setIfDifferent(account, reply.account);
    setIfDifferent(season, reply.season);
    setIfDifferent(finishedSeasons, reply.finishedSeasons);
    own.absorb(reply);
    if (reply.teams) teams.set(reply.teams);
    if (reply.questions) questions.set(reply.questions);
    jornadas.reconcile(reply.jornadaIds, reply.jornadas, reply.epoch !== epoch.get());
    members.expect({ season: reply.season.id, version: reply.rosterVersion, epoch: reply.epoch });
    sheets.update();
    epoch.set(reply.epoch);
    lastSync.set(reply);
  }

  absorb(first);
  isLoaded = true;
  return {
    account,
    season,
    finishedSeasons,
    epoch,
    rules,
    own,
    jornadas,
    teams,
    questions,
    members,
    sheets,
    now,
    lastSync,
    snapshot: () => ({
      ...lastSync.get(),
      now: now(),
      account: account.get(),
      season: season.get(),
      ...own.snapshot(),
      teams: teams.get(),
      questions: questions.get(),
      jornadas: jornadas.held(),
      jornadaIds: jornadas.held().map(({ id }) => id),
    }),
    applyEvent: journal.apply,
    confirmSave: (save) => journal.apply(() => own.apply(save)),
    sync: oneAtATime(() =>
      journal.fetch(
        () =>
          ask({
            epoch: epoch.get(),
            revisions: jornadas.revisions(),
            teamsVersion: lastSync.get().teamsVersion,
            questionsVersion: lastSync.get().questionsVersion,
          }),
        absorb,
      ),
    ),
  };
}
