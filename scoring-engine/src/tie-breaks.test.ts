import { expect, test } from "vitest";
import { createSheet } from "./create-sheet";
import { classic } from "./rulesets/classic";
import { createScorer } from "./scorer";
import { rankHistory, rankPlayers } from "./standings";
import { tallyJornada } from "./tally";

const players = ["Ana", "Eva", "Pau"].map((name) => ({ id: name, name }));
const breaking = (...rules) =>
  createScorer({ ...classic, tieBreaks: rules.map((rule) => ({ rule, version: 1 })) });
const totals = (given) => ({ score: 8, exactMatches: 0, outcomeMatches: 0, goalError: 0, ...given });
const scoring = (...scores) => scores.map((score) => totals({ score }));
const ranks = (rows) => rows.map(({ rank, name }) => `${rank} ${name}`).join(", ");

const LEVEL = [
  totals({ exactMatches: 1, goalError: 5 }),
  totals({ outcomeMatches: 2, goalError: 5 }),
  totals({ exactMatches: 1, goalError: 3 }),
];

test.each([
  [[], "1 Ana, 1 Pau, 1 Eva"],
  [["most-exact"], "1 Ana, 1 Pau, 3 Eva"],
  [["most-outcomes"], "1 Eva, 2 Ana, 2 Pau"],
  [["least-goal-error"], "1 Pau, 2 Ana, 2 Eva"],
  [["most-outcomes", "least-goal-error"], "1 Eva, 2 Pau, 3 Ana"],
  [["least-goal-error", "most-outcomes"], "1 Pau, 2 Eva, 3 Ana"],
])("%j ranks level players as %s", (rules, expected) => {
  expect(ranks(rankPlayers(breaking(...rules), players, [LEVEL]))).toBe(expected);
});

test("no tie-break outweighs a point", () => {
  const tally = [totals({ exactMatches: 9 }), totals({ score: 9 }), totals()];
  expect(ranks(rankPlayers(breaking("most-exact"), players, [tally]))).toBe("1 Eva, 2 Ana, 3 Pau");
});

test("a shared jornada is won by each, and a later win does not move a past position", () => {
  const tallies = [scoring(4, 4, 0), scoring(4, 0, 0), scoring(0, 4, 8)];
  expect(rankHistory(breaking("most-jornadas-won"), players, tallies).map(ranks)).toEqual([
    "1 Ana, 1 Eva, 3 Pau",
    "1 Ana, 2 Eva, 3 Pau",
    "1 Ana, 2 Eva, 2 Pau",
  ]);
});

test("a jornada in which nobody scored has no winner", () => {
  expect(breaking("most-jornadas-won").tieBreaks[0].merits(scoring(0, 0, 0))).toEqual([0, 0, 0]);
});

test("skipping a match is a greater error than its worst pick", () => {
  const pick = (playerId, teamA, teamB) => ({ playerId, matchId: "m", score: { teamA, teamB } });
  const tally = tallyJornada(breaking(), players, {
    type: "Final",
    matches: [{ id: "m", result: { teamA: 2, teamB: 1 } }],
    sheet: createSheet([pick("Ana", 1, 1), pick("Eva", 0, 4)]),
  });
  expect(tally.map(({ goalError }) => goalError)).toEqual([1, 5, 6]);
});
