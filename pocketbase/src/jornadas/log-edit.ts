import type { LogDetails, MatchChange } from "@quiniela/api";
import { changesSides, type Jornada, type Match, type Member } from "@quiniela/domain";
import { changedFields } from "../platform/records";
import { editOf, writeLog } from "../write-log";

type Edited = LogDetails["jornada_edited"];

/** Logs how two versions of a jornada differ, scores and locks apart. If they do, it returns the entry's id. */
export function logEdit(
  tx: App,
  actor: Member | undefined,
  before: Jornada,
  after: Jornada,
  removedPicks = 0,
): string | undefined {
  const own = changedFields(before, after, ["name", "type", "date"]);
  const fields: Edited["fields"] = listOf(before) === listOf(after) ? own : [...own, "matches"];
  if (fields.length === 0) return undefined;
  const details = {
    jornada: after.name,
    fields,
    removedPicks,
    statuses: changedStatuses(before, after),
    matches: changedMatches(before, after),
    ...editOf(before, after, own),
  };
  return writeLog(tx, actor, { action: "jornada_edited", details });
}

const fixtureOf = ({ teamA, teamB, kickoff }: Match) => ({ teamA, teamB, kickoff });
const find = ({ matches }: Jornada, id: string) => matches.find((match) => match.id === id);

function listOf({ matches }: Jornada): string {
  return JSON.stringify(matches.map((match) => [match.id, fixtureOf(match), match.status]));
}

function changedStatuses(before: Jornada, after: Jornada): Edited["statuses"] {
  return after.matches
    .filter(({ id, status }) => status !== find(before, id)?.status)
    .map(({ teamA, teamB, status }) => ({ teamA, teamB, status }));
}

function changedMatches(before: Jornada, after: Jornada): MatchChange[] {
  const written = after.matches.flatMap((match): MatchChange[] => {
    const was = find(before, match.id);
    if (!was) return [{ to: fixtureOf(match) }];
    if (changedFields(was, match, ["teamA", "teamB", "kickoff"]).length === 0) return [];
    const turnedRound = changesSides(was, match) ? was.isTurned !== match.isTurned : undefined;
    return [{ from: fixtureOf(was), to: fixtureOf(match), turnedRound }];
  });
  const removed = before.matches.filter(({ id }) => !find(after, id));
  return [...written, ...removed.map((match) => ({ from: fixtureOf(match) }))];
}
