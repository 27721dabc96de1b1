import type { SyncReply } from "@quiniela/api";
import { createStore, type Pool, type Server } from "@quiniela/remote-contract";
import { createInstalledRules } from "./installed-rules";
import { createLiveMembers } from "./live-members";
import { createLiveSheets } from "./live-sheets";
import { createOwnPicks } from "./own-picks";

/** A past season, beside the `current` replica. It follows no event, so nothing that happens today can move it. */
export async function openFinishedSeason({ call }: Server, current: Pool, seasonId: string): Promise<Pool> {
  const reply = await call<SyncReply>("/api/quiniela/sync", { method: "POST", body: { seasonId } });
  const rules = createInstalledRules(call);
  const loadRules = () => rules.loadFor(reply);
  await loadRules();
  const jornadas = createStore(reply.jornadas);
  const sheets = createLiveSheets(call, jornadas);
  const members = createLiveMembers(call);
  members.expect({ season: seasonId, version: reply.rosterVersion, epoch: reply.epoch });
  const own = createOwnPicks(reply);
  return {
    ...current,
    season: createStore(reply.season),
    plugins: rules.plugins,
    rules: rules.store,
    jornadas,
    teams: createStore(reply.teams ?? {}),
    members: members.store,
    adjustments: members.adjustments,
    picks: own.scores,
    ownPicks: own.picks,
    jokers: own.jokers,
    questions: createStore(reply.questions ?? []),
    answers: own.answers,
    sheets: sheets.store,
    requestSheets: sheets.request,
    refresh: () => loadRules().then(current.refresh),
  };
}
