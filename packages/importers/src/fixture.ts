import { type Instant, LIMITS, type MatchStatus } from "@quiniela/domain";
import type { Score } from "@quiniela/scoring-engine";
import { ImportError } from "./import-error";
import type { Problem, ProblemCode } from "./reading";

/** All that a source says about a score. A shoot-out is never part of it. */
export interface WrittenScore {
  /** At the end of play. */
  readonly final: Score;
  /** Whether the source says that there was extra time. Some leave it unsaid. */
  readonly hasExtraTime?: boolean;
  readonly at90?: Score;
  readonly halfTime?: Score;
}

/** One match of a source, before it has a jornada. */
export interface Fixture {
  readonly line: number;
  readonly sheet?: string;
  /** As written, and empty if the source has no rounds. */
  readonly round: string;
  readonly competition?: string;
  readonly teamA: string;
  readonly teamB: string;
  readonly kickoff?: Instant;
  readonly day?: Instant;
  readonly score?: WrittenScore;
  /** While it is being played: the part of its score that will count. */
  readonly live?: Score;
  readonly status?: MatchStatus;
}

export function startOf({ kickoff, day }: Pick<Fixture, "kickoff" | "day">): Instant | undefined {
  return kickoff ?? day;
}

export const DAY = 24 * 60 * 60 * 1000;

const QUOTED_LENGTH = 100;

export function problemAt(line: number, code: ProblemCode, text: string): Problem {
  return { code, line, text: text.slice(0, QUOTED_LENGTH) };
}

export function problemWith(
  { line, sheet }: Pick<Fixture, "line" | "sheet">,
  code: ProblemCode,
  text: string,
): Problem {
  return { ...problemAt(line, code, text), ...(sheet && { sheet }) };
}

export const MAX_MATCHES = LIMITS.jornadasPerSeason * LIMITS.matchesPerJornada;

/** Refuses more matches than any season can hold, before work is spent on them. */
export function assertFitsSeason(matches: number): void {
  if (matches > MAX_MATCHES) throw new ImportError("too_many_matches", { limit: MAX_MATCHES });
}
