import {
  accountFromRecord,
  jornadaFromRecord,
  memberFromRecord,
  OWN_PICKS_TOPIC,
  type OwnPicksEvent,
  seasonFromRecord,
} from "@quiniela/api";
import {
  type Account,
  isLocked,
  type Jornada,
  rescoredMatches,
  type Season,
  teamsIn,
} from "@quiniela/domain";
import type { Server } from "@quiniela/remote-contract";
import type { RecordEvent } from "../realtime";
import type { ReplicaState } from "./replica-state";

const hasEveryResult = ({ matches }: Jornada) => matches.every(({ result }) => result);

/** Applies realtime events to the state. What an event cannot settle by itself is left to `resync`. */
export function followChanges(follow: Server["follow"], state: ReplicaState, resync: () => void): void {
  const { account, season, rules, jornadas, members, applyEvent } = state;

  follow<RecordEvent<Jornada>>("jornadas/*", ({ action, record }) => {
    const jornada = jornadaFromRecord(record);
    // Its type has just been added or renamed, and the ruleset that says so is still on its way.
    if (!season.get().ruleset.types.includes(jornada.type)) return resync();
    // A team that is new to the season comes with its short name and colours, so that nothing moves when they do.
    const hasNewTeam = teamsIn([jornada]).some((name) => !Object.hasOwn(state.teams.get(), name));
    if (hasNewTeam && action !== "delete") return resync();
    const before = jornadas.store.get().find(({ id }) => id === jornada.id);
    // The member's own picks must turn round in the same moment as the teams.
    const hasTurned = jornada.matches.some(({ id, isTurned }) =>
      before?.matches.some((was) => was.id === id && was.isTurned !== isTurned),
    );
    if (hasTurned && action !== "delete") return resync();
    applyEvent(() => {
      if (jornada.seasonId !== season.get().id) return;
      if (action === "delete") jornadas.remove(jornada);
      else jornadas.put(jornada);
    });
    // A sync leaves out the picks of a jornada that has every result, and their marks once it has closed.
    const isUnfinished = before && hasEveryResult(before) && !hasEveryResult(jornada);
    const wasLocked = (id: string) =>
      before?.matches.some((match) => match.id === id && isLocked(before, match));
    const isReopened = jornada.matches.some((match) => !isLocked(jornada, match) && wasLocked(match.id));
    // Only a sync says whether this member's points have moved.
    const after = action === "delete" ? { ...jornada, matches: [] } : jornada;
    const isRescored = before && rescoredMatches(before, after).length > 0;
    if (isUnfinished || isReopened || isRescored) resync();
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
