import { classic, createScorer } from "@quiniela/scoring-engine";
import { expect, test } from "vitest";
import { seriesOf } from "./series-of";

const scorer = createScorer(classic);
const players = ["Ana", "Pau", "Laia"].map((name) => ({ id: name, name, fullName: name }));
const tally = (...scores) => scores.map((score) => ({ score, exactMatches: 0, outcomeMatches: 0 }));

test("each position uses only the jornadas up to its own", () => {
  expect(seriesOf({ scorer, players, tallies: [tally(8, 8, 0), tally(0, 4, 0)] })).toMatchObject([
    { id: "Pau", seat: 1, scores: [8, 12], ranks: [1, 1] },
    { id: "Ana", seat: 0, scores: [8, 8], ranks: [1, 2] },
    { id: "Laia", seat: 2, scores: [0, 0], ranks: [3, 3] },
  ]);
});

test("there is nothing to draw before the first result", () => {
  expect(seriesOf({ scorer, players, tallies: [] })).toEqual([]);
});
