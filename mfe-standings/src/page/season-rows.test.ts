import { classic, createScorer } from "@quiniela/scoring-engine";
import { expect, test } from "vitest";
import { seasonRows } from "./season-rows";

const scorer = createScorer(classic);
const players = ["Ana", "Pau", "Laia"].map((name) => ({ id: name, name, fullName: `${name} Puig` }));

function movements(...jornadas) {
  const tallies = jornadas.map((scores) =>
    scores.map((score) => ({ score, exactMatches: 0, outcomeMatches: 0 })),
  );
  return Object.fromEntries(seasonRows({ scorer, players, tallies }).map((row) => [row.name, row.movement]));
}

test("nobody has moved before the second jornada", () => {
  expect(movements()).toEqual({ Ana: 0, Pau: 0, Laia: 0 });
  expect(movements([8, 4, 0])).toEqual({ Ana: 0, Pau: 0, Laia: 0 });
});

test("movement is counted from the jornada before the last", () => {
  expect(movements([0, 0, 4], [12, 8, 0], [0, 0, 16])).toEqual({ Laia: 2, Ana: -1, Pau: -1 });
});

test("being caught up is not a fall", () => {
  expect(movements([8, 4, 0], [0, 4, 0])).toEqual({ Ana: 0, Pau: 1, Laia: 0 });
});
