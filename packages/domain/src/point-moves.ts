import {
  answerScorer,
  choiceKey,
  countingResult,
  type Player,
  type ScorableJornada,
  type Scorer,
  sameScore,
  tallyJornada,
} from "@quiniela/scoring-engine";
import type { Match } from "./jornadas/jornada";
import type { Question } from "./questions/question";

/** All that a jornada's points follow from, but for its picks. One that is deleted has no matches. */
export interface Payable {
  readonly type: string;
  readonly matches: readonly Pick<Match, "id" | "result" | "status" | "isTurned">[];
}

/** By player id: the points gained, or lost if negative. It has nobody whose points stay. */
export type PointMoves = Readonly<Record<string, number>>;

/** The ids of the matches that a change may make pay differently. A first result is no such change. */
export function rescoredMatches(before: Payable, after: Payable): string[] {
  const ids = new Set([...before.matches, ...after.matches].map(({ id }) => id));
  return [...ids].filter((id) => {
    const [was, is] = [before, after].map(({ matches }) => matches.find((match) => match.id === id));
    if (was && !was.result) return false;
    const [from, to] = [was, is].map((match) => match && countingResult(match));
    if (!sameScore(from, to)) return true;
    return from !== undefined && (before.type !== after.type || was?.isTurned !== is?.isTurned);
  });
}

/** Whose points a change to a jornada moves. It scores only the matches that the change touches. */
export function pointMovesOf(
  scorer: Scorer,
  players: readonly Player[],
  before: Payable & ScorableJornada,
  after: Payable & ScorableJornada,
): PointMoves {
  const ids = rescoredMatches(before, after);
  const tallyOf = ({ type, matches, sheet }: ScorableJornada) =>
    tallyJornada(scorer, players, { type, sheet, matches: matches.filter(({ id }) => ids.includes(id)) });
  const [from, to] = [tallyOf(before), tallyOf(after)];
  const moves: Record<string, number> = {};
  players.forEach((player, index) => {
    const points = (to[index]?.score ?? 0) - (from[index]?.score ?? 0);
    if (points !== 0) moves[player.id] = points;
  });
  return moves;
}

/** All that a question's points follow from, but for its answers. One that is deleted has no result. */
export type Payout = Pick<Question, "points" | "count" | "result">;

/** Whose points a change to a question moves. Naming one more right choice is a first result, and moves none. */
export function answerMovesOf(
  before: Payout,
  after: Payout,
  answers: readonly { readonly choices: readonly string[]; readonly playerIds: readonly string[] }[],
): PointMoves {
  const right = after.result.map(choiceKey);
  const onlyAdds = before.result.every((choice) => right.includes(choiceKey(choice)));
  const from = answerScorer(before, before.result);
  const to = answerScorer(after, onlyAdds ? before.result : after.result);
  const moves: Record<string, number> = {};
  for (const { choices, playerIds } of answers) {
    const points = to(choices) - from(choices);
    if (points !== 0) for (const id of playerIds) moves[id] = points;
  }
  return moves;
}
