import { fullName, type Member } from "../members/member";
import { Refusal } from "../refusal";
import { hasResults, type Jornada, type Match, type Reopening } from "./jornada";
import { isLive, liveScore } from "./live";
import { type Lockable, lockTimeOf } from "./locking";

type Timed = Omit<Lockable, "isClosed">;

/** With no `actor` it was the operator, from the dashboard. */
export function reopeningBy(actor: Member | undefined, now: number): Reopening {
  return { by: actor ? fullName(actor) : "", at: new Date(now).toISOString() };
}

/** Whether a match would stay open if it were reopened now. */
export function canReopen(jornada: Timed, match: Match, now: number): boolean {
  const time = lockTimeOf(jornada, match);
  return !match.result && !liveScore(match) && (time === undefined || Date.parse(time) > now);
}

/** Refuses to reopen a jornada that has a score, or that the locking rule would shut again at once. */
export function assertReopenable(jornada: Timed, now: number): void {
  if (hasResults(jornada)) throw new Refusal("reopen_has_results");
  if (isLive(jornada)) throw new Refusal("reopen_has_live_scores");
  if (!jornada.matches.some((match) => canReopen(jornada, match, now))) {
    throw new Refusal("reopen_needs_future_date", { field: "date" });
  }
}

/** Reopens a closed jornada. By match, those that have kicked off stay locked. */
export function reopenJornada(jornada: Jornada, reopened: Reopening): Jornada {
  const now = Date.parse(reopened.at);
  const matches = jornada.matches.map((match) => (canReopen(jornada, match, now) ? unlocked(match) : match));
  return { ...jornada, matches, isClosed: false, reopened };
}

/** Reopens one match of a jornada that locks by match. */
export function reopenMatch(jornada: Jornada, matchId: string, reopened: Reopening): Jornada {
  const matches = jornada.matches.map((match, index) => {
    if (match.id !== matchId) return match;
    const place = { match: index + 1 };
    if (match.result) throw new Refusal("reopen_has_results", place);
    if (liveScore(match)) throw new Refusal("reopen_has_live_scores", place);
    if (!canReopen(jornada, match, Date.parse(reopened.at))) {
      throw new Refusal("reopen_needs_future_date", { ...place, field: "kickoff" });
    }
    return { ...unlocked(match), reopened };
  });
  return { ...jornada, matches };
}

/** A postponed or void match may still hold a live score, which would lock it again. */
function unlocked({ isLocked: _lifted, live: _dropped, ...match }: Match): Match {
  return match;
}
