import {
  accountFromRecord,
  jornadaFromRecord,
  memberFromRecord,
  OWN_PICKS_TOPIC,
  type OwnPicksEvent,
  seasonFromRecord,
} from "@quiniela/api";
import type { Account, Jornada, Season } from "@quiniela/domain";
import type { Server } from "@quiniela/remote-contract";
import type { RecordEvent } from "../realtime";
import { mustWaitForSync, needsSync } from "./needs-sync";
import type { ReplicaState } from "./replica-state";

/** Applies realtime events to the state. What an event cannot settle by itself is left to `resync`. */
export function followChanges(follow: Server["follow"], state: ReplicaState, resync: () => void): void {
  const { account, season, rules, jornadas, members, applyEvent } = state;

  follow<RecordEvent<Jornada>>("jornadas/*", ({ action, record }) => {
    const jornada = jornadaFromRecord(record);
    // Its type has just been added or renamed, and the ruleset that says so is still on its way.
    if (!season.get().ruleset.types.includes(jornada.type)) return resync();
    const before = jornadas.store.get().find(({ id }) => id === jornada.id);
    const after = action === "delete" ? { ...jornada, matches: [] } : jornada;
    if (mustWaitForSync(before, after, state.teams.get())) return resync();
    applyEvent(() => {
      if (jornada.seasonId !== season.get().id) return;
      if (action === "delete") jornadas.remove(jornada);
      else jornadas.put(jornada);
    });
    if (before && needsSync(before, after)) resync();
  });

  follow<RecordEvent<Season>>("seasons/*", ({ action, record }) => {
    // It may also mean another current season, a renamed past one, an adjustment or a question.
    resync();
    if (action !== "update") return;
    // New rules, and the jornadas of renamed types, must come together with the season, as that sync brings them.
    const { ruleset } = record;
    const hasEveryType = jornadas.store.get().every(({ type }) => ruleset.types.includes(type));
    if (!hasEveryType || !rules.canScore(ruleset)) return;
    applyEvent(() => {
      const held = season.get();
      if (record.id === held.id && record.revision > held.revision) season.set(seasonFromRecord(record));
    });
  });

  follow<RecordEvent<Account>>("users/*", ({ action, record }) => {
    if (action === "delete") members.remove(record.id);
    else members.put(memberFromRecord(record));
    if (record.id !== account.get().id) return;
    if (action === "delete") resync();
    else applyEvent(() => account.set(accountFromRecord(record)));
  });

  follow<OwnPicksEvent>(OWN_PICKS_TOPIC, state.confirmSave);
}
