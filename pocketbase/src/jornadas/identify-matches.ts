import type { Match, MatchDraft } from "@quiniela/domain";
import { changedFields } from "../platform/records";
import { selectNumber } from "../platform/sql";

const LAST_NUMBER = "quiniela.lastMatchNumber";
const HIGHEST_STORED = `
  SELECT max(CAST(substr(value ->> 'id', 2) AS INTEGER)) FROM jornadas, json_each(jornadas.matches)`;

/**
 * Turns what an admin wrote into a jornada's matches. One that it already `held` keeps its id, result and lock;
 * any other gets a fresh id, so that no pick can be moved from one jornada to another.
 */
export function identifyMatches(tx: App, drafts: readonly MatchDraft[], held: readonly Match[]): Match[] {
  const unclaimed = new Map(held.map((match) => [match.id, match]));
  return drafts.map(({ id = "", ...draft }) => {
    const match = unclaimed.get(id);
    unclaimed.delete(id);
    if (!match) return withResult({ id: newMatchId(tx), ...draft }, undefined);
    if (changedFields(match, draft, ["teamA", "teamB", "kickoff", "status"]).length === 0) return match;
    const { kickoff: _moved, status, live, ...kept } = match;
    // Play that was called off does not go on from its old score.
    return { ...kept, ...draft, ...(live && status === draft.status && { live }) };
  });
}

/** Sets or clears a result. A match that has one is no longer live or postponed. */
export function withResult(
  { result: _replaced, live, status, ...match }: Match,
  result: Match["result"],
): Match {
  const keepsStatus = status === "void" || (status === "postponed" && !result);
  return { ...match, ...(result ? { result } : live && { live }), ...(keepsStatus && { status }) };
}

/** `m` and the time in milliseconds, moved on past every id given so far. */
function newMatchId(tx: App): string {
  const last = Number(tx.store().get(LAST_NUMBER) ?? selectNumber(tx, HIGHEST_STORED));
  const number = Math.max(Date.now(), last + 1);
  tx.store().set(LAST_NUMBER, number);
  return `m${number}`;
}
