import type { Score } from "@quiniela/scoring-engine";
import { isObject } from "../is-object";
import { LIMITS } from "../limits";
import { Refusal } from "../refusal";
import type { Match } from "./jornada";

/** Scores by match id. */
export type Scores = Readonly<Record<string, Score>>;

/** A save: a score sets, null removes, and a match that is not named is left alone. */
export type ScoreChanges = Readonly<Record<string, Score | null>>;

/** Checks a save against a jornada's matches. One bad entry refuses all of it. */
export function parseScoreChanges(value: unknown, matches: readonly Pick<Match, "id">[]): ScoreChanges {
  if (!isObject(value)) throw new Refusal("invalid_body");
  const ids = matches.map(({ id }) => id);
  const changes: Record<string, Score | null> = {};
  for (const [id, score] of Object.entries(value)) {
    const match = ids.indexOf(id) + 1;
    if (match === 0) throw new Refusal("unknown_match");
    changes[id] = score === null ? null : parseScore(score, match);
  }
  return changes;
}

export function applyScoreChanges(scores: Scores, changes: ScoreChanges): Scores {
  const entries = Object.entries({ ...scores, ...changes });
  return Object.fromEntries(entries.filter((entry): entry is [string, Score] => entry[1] !== null));
}

/** Checks the score of the 1-based `match`. */
export function parseScore(value: unknown, match: number): Score {
  if (isObject(value) && isGoals(value.teamA) && isGoals(value.teamB)) {
    return { teamA: value.teamA, teamB: value.teamB };
  }
  throw new Refusal("invalid_score", { match, limit: LIMITS.goals });
}

function isGoals(value: unknown): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= 0 && value <= LIMITS.goals;
}
