import type { Game } from "@quiniela/domain";
import {
  type AnyPick,
  type Award,
  awardPicks,
  createSheet,
  goalErrorOf,
  type Outcome,
  outcomeOf,
  outcomeOfPick,
  type Prize,
  readSheet,
  type Score,
  type Scorer,
} from "@quiniela/scoring-engine";

/** A prediction among twenty others. */
interface Case {
  readonly result: Score;
  readonly prediction: AnyPick;
  /** Nobody else picked it. Otherwise ten did. The rest all picked another outcome. */
  readonly isLone: boolean;
  readonly isJoker?: boolean;
}

export interface Example extends Case {
  readonly award: Award;
  /** How many of all the match's predictions had another outcome. */
  readonly share: { readonly others: number; readonly all: number };
}

const score = (teamA: number, teamB: number): Score => ({ teamA, teamB });

const GOALS = [0, 1, 2, 3, 4, 5];
const SCORES = GOALS.flatMap((teamA) => GOALS.map((teamB) => score(teamA, teamB)));
const WIN = score(2, 1);
const DRAW = score(1, 1);
const MOST_FOR_THE_WIN = 8;
const PLAYERS = Array.from({ length: 21 }, (_, seat) => ({ id: String(seat) }));

/**
 * A few predictions and what the engine pays them: each way of being paid for a 2-1, a draw with the wrong
 * goals, one more for any rule that those do not show, and one with the joker.
 */
export function workedExamples(
  scorer: Scorer,
  type: string,
  game: Pick<Game, "pick" | "hasJokers">,
): Example[] {
  const pickOf = (said: Score): AnyPick => (game.pick === "score" ? said : { outcome: outcomeOf(said) });
  const picksNear = (result: Score): AnyPick[] =>
    game.pick === "score"
      ? SCORES.toSorted((a, b) => goalErrorOf(a, result) - goalErrorOf(b, result))
      : (["1", "X", "2"] satisfies Outcome[]).map((outcome) => ({ outcome }));
  const candidates = (result: Score) =>
    picksNear(result).flatMap((prediction) =>
      [false, true].map((isLone) => exampleOf({ result, prediction, isLone })),
    );

  function exampleOf(given: Case): Example {
    const { result, prediction, isLone, isJoker } = given;
    const same = isLone ? 1 : 11;
    const other = pickOf(outcomeOfPick(prediction) === "X" ? score(1, 0) : score(0, 0));
    const sheet = createSheet(
      PLAYERS.map(({ id }, seat) => ({
        playerId: id,
        matchId: "",
        score: seat < same ? prediction : other,
        isJoker,
      })),
    );
    const [award] = awardPicks(scorer, type, result, readSheet(sheet, PLAYERS)(""));
    return { ...given, award: award as Award, share: { others: PLAYERS.length - same, all: PLAYERS.length } };
  }

  const examples = candidates(WIN)
    .filter((example, index, all) => all.findIndex((other) => haveSameReasons(example, other)) === index)
    .slice(0, MOST_FOR_THE_WIN)
    .sort((a, b) => b.award.points - a.award.points);
  const draw = { result: DRAW, prediction: pickOf(score(2, 2)), isLone: false };
  examples.push(exampleOf(draw));
  if (game.hasJokers) examples.push(exampleOf({ ...draw, isJoker: true }));

  const { tiers, bonuses } = scorer.prizes(type, game.pick);
  const shows = (prize: Prize) => (example: Example) =>
    example.award.reasons.some(({ rule }) => rule === prize.rule);
  for (const prize of [...tiers, ...bonuses]) {
    if (examples.some(shows(prize))) continue;
    const result = SCORES.find((tried) => candidates(tried).some(shows(prize)));
    const example = result && candidates(result).find(shows(prize));
    if (example) examples.push(example);
  }
  return examples;
}

function haveSameReasons(a: Example, b: Example): boolean {
  const text = ({ award }: Example) => award.reasons.map(({ rule, points }) => `${rule.id} ${points}`).join();
  return text(a) === text(b);
}
