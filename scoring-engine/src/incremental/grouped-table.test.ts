import { expect, test } from "vitest";
import { classic, createScorer } from "../index";
import { rankFrom, subtotalOf } from "./subtotal";

/** Each player is `[group, ...points by jornada]`, and is named by their position. */
function rank(pool, grouping, ruleset = classic) {
  const scorer = createScorer(ruleset);
  const players = pool.map((_, index) => ({ id: `p${index}`, name: `p${index}` }));
  const groups = Object.fromEntries(pool.flatMap(([group], index) => (group ? [[`p${index}`, group]] : [])));
  const tallies = pool[0]
    .slice(1)
    .map((_, jornada) =>
      pool.map((player) => ({ score: player[jornada + 1], exactMatches: 0, outcomeMatches: 0 })),
    );
  return rankFrom(scorer, subtotalOf(scorer, players, []), tallies, { groups, ...grouping });
}

test("groups whose means read the same share a rank, and those with no group are left out", () => {
  const pool = [["b", 1], ["b", 0], ["b", 0], ["c", 0], ["", 99], ["À", 3], ...Array(9).fill(["À", 0])];
  expect(rank(pool, { by: "group" })).toEqual([
    { id: "À", rank: 1, name: "À", score: 0.3, members: 10 },
    { id: "b", rank: 1, name: "b", score: 0.3, members: 3 },
    { id: "c", rank: 3, name: "c", score: 0, members: 1 },
  ]);
});

test("a mean just below nothing is 0, with no sign", () => {
  expect(rank([["a", -1], ...Array(29).fill(["a", 0])], { by: "group" })[0].score).toBe(0);
});

test("a tie-break is judged in the whole pool, so the best of a group has won no jornada by that", () => {
  const ruleset = { ...classic, tieBreaks: [{ rule: "most-jornadas-won", version: 1 }] };
  const pool = [
    ["a", 8, 8, 0],
    ["a", 0, 0, 16],
    ["b", 12, 12, 0],
  ];
  const rows = rank(pool, { group: "a" }, ruleset);
  expect(rows.map((row) => `${row.rank} ${row.name} ${row.score}`)).toEqual(["1 p1 16", "2 p0 16"]);
});
