import { type Jornada, liveScore, type Match } from "@quiniela/domain";
import { type Score, sameScore } from "@quiniela/scoring-engine";

/** What the organiser last said of a match. A null score takes it off the air. */
export interface Call {
  readonly score: Score | null;
  readonly isFinal?: boolean;
}

/** One write towards a call, and the match as that leaves it. */
export interface Step {
  readonly kind: "live" | "results";
  readonly score: Score | null;
  readonly after: Match;
}

export function callOf(match: Match): Call {
  return match.result ? { score: match.result, isFinal: true } : { score: liveScore(match) ?? null };
}

export function isSameCall(a: Call, b: Call): boolean {
  return sameScore(a.score, b.score) && !a.isFinal === !b.isFinal;
}

/** All that a call takes for granted of its match. Once someone else changes any of it, the call is stale. */
export function stateOf(jornada: Jornada, match: Match): string {
  const { teamA, status, reopened } = match;
  const { score, isFinal } = callOf(match);
  return [teamA, status, reopened?.at, jornada.reopened?.at, score?.teamA, score?.teamB, isFinal].join();
}

/** Undoing full time takes two: the result must go before there can be a live score. */
export function stepTo({ score, isFinal }: Call, match: Match): Step {
  const { result, live: _replaced, status: _ended, ...cleared } = match;
  if (isFinal) return { kind: "results", score, after: { ...cleared, result: score ?? undefined } };
  if (result) return { kind: "results", score: null, after: cleared };
  return { kind: "live", score, after: { ...cleared, live: score ?? undefined } };
}
