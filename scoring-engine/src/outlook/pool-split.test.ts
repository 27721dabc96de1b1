import { expect, test } from "vitest";
import { poolSplit } from "./pool-split";

const pick = (teamA, teamB, count) => ({ score: { teamA, teamB }, count });
const shares = (pool) => poolSplit(pool).outcomes.map(({ outcome, percent }) => `${outcome} ${percent}`);

test("equal shares are shown as equal, and what nobody picked is left out", () => {
  expect(shares([pick(0, 0, 1), pick(0, 1, 1), pick(1, 0, 1)])).toEqual(["1 33", "X 33", "2 33"]);
  expect(shares([pick(0, 1, 2), pick(1, 0, 1)])).toEqual(["1 33", "2 67"]);
  expect(shares([])).toEqual([]);
});

test("the commonest scores are at most three, and never one player's alone", () => {
  const pool = [pick(0, 0, 2), pick(1, 0, 5), pick(1, 1, 2), pick(2, 0, 3), pick(2, 1, 1)];
  expect(poolSplit(pool).commonest).toEqual([pool[1], pool[3], pool[0]]);
  expect(poolSplit(pool.slice(3)).commonest).toEqual([pool[3]]);
});
