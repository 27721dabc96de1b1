import { expect, test } from "vitest";
import { classic, createScorer, rankHistory, rankPlayers } from "./index";

const scorer = createScorer(classic);
const tally = (...scores) =>
  scores.map((score) => ({ score, exactMatches: 0, outcomeMatches: 0, goalError: 0 }));
const summary = (rows) => rows.map(({ rank, name, score }) => `${rank} ${name} ${score}`);

const players = [
  {
    id: "ana",
    name: "Ana",
    adjustments: [
      { points: 20, after: 0 },
      { points: -30, after: 2 },
    ],
  },
  { id: "pau", name: "Pau" },
];

test("totals that were brought along rank the players before any result", () => {
  expect(summary(rankPlayers(scorer, players, []))).toEqual(["1 Ana 20", "2 Pau 0"]);
});

test("an adjustment moves no table from before it, and the last one agrees with the standings", () => {
  const tallies = [tally(4, 8), tally(0, 4), tally(8, 0)];
  const history = rankHistory(scorer, players, tallies);
  expect(history.map(summary)).toEqual([
    ["1 Ana 24", "2 Pau 8"],
    ["1 Pau 12", "2 Ana -6"],
    ["1 Pau 12", "2 Ana 2"],
  ]);
  expect(history.at(-1)).toEqual(rankPlayers(scorer, players, tallies));
});
