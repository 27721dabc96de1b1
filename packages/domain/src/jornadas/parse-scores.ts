import type { AnyPick, Score } from "@quiniela/scoring-engine";
import type { PickMode } from "../game";
import { isObject } from "../is-object";
import { LIMITS } from "../limits";
import { Refusal } from "../refusal";
import type { Match } from "./jornada";

/** Scores by match id. */
export type Scores = Readonly<Record<string, Score>>;

/** A save: a score sets, null removes, and a match that is not named is left alone. */
export type ScoreChanges = Readonly<Record<string, Score | null>>;

/** Picks by match id, in the shape that the season plays. */
export type Picks = Readonly<Record<string, AnyPick>>;

export type PickChanges = Readonly<Record<string, AnyPick | null>>;

type Named = readonly Pick<Match, "id">[];

/** Checks a save of scores against a jornada's matches. One bad entry refuses all of it. */
export function parseScoreChanges(value: unknown, matches: Named): ScoreChanges {
  return parseChanges(value, matches, parseScore);
}

/** The same for a save of picks, which must have the shape that the season plays. */
export function parsePickChanges(
  value: unknown,
  matches: Named,
  pick: PickMode,
): Record<string, AnyPick | null> {
  return parseChanges<AnyPick>(value, matches, pick === "outcome" ? parseOutcomePick : parseScore);
}

function parseChanges<T>(
  value: unknown,
  matches: Named,
  parse: (entry: unknown, match: number) => T,
): Record<string, T | null> {
  if (!isObject(value)) throw new Refusal("invalid_body");
  const ids = matches.map(({ id }) => id);
  const changes: Record<string, T | null> = {};
  for (const id of Object.keys(value)) {
    const entry = value[id];
    const match = ids.indexOf(id) + 1;
    if (match === 0) throw new Refusal("unknown_match");
    changes[id] = entry === null ? null : parse(entry, match);
  }
  return changes;
}

export function applyScoreChanges<T extends AnyPick>(
  scores: Readonly<Record<string, T>>,
  changes: Readonly<Record<string, T | null>>,
): Readonly<Record<string, T>> {
  const entries = Object.entries({ ...scores, ...changes });
  return Object.fromEntries(entries.filter((entry): entry is [string, T] => entry[1] !== null));
}

/** Checks the score of the 1-based `match`. */
export function parseScore(value: unknown, match: number): Score {
  if (isObject(value) && isGoals(value.teamA) && isGoals(value.teamB)) {
    return { teamA: value.teamA, teamB: value.teamB };
  }
  throw new Refusal("invalid_score", { match, limit: LIMITS.goals });
}

function parseOutcomePick(value: unknown, match: number): AnyPick {
  const outcome = isObject(value) && value.outcome;
  if (outcome === "1" || outcome === "X" || outcome === "2") return { outcome };
  throw new Refusal("invalid_score", { match, limit: LIMITS.goals });
}

function isGoals(value: unknown): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= 0 && value <= LIMITS.goals;
}
