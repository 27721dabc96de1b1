import { expect, test } from "vitest";
import { crowdSplit } from "./crowd-split";

const pick = (teamA, teamB, count) => ({ score: { teamA, teamB }, count });
const shares = (crowd) => crowdSplit(crowd).outcomes.map(({ outcome, percent }) => `${outcome} ${percent}`);

test("equal shares are shown as equal, and what nobody picked is left out", () => {
  expect(shares([pick(0, 0, 1), pick(0, 1, 1), pick(1, 0, 1)])).toEqual(["1 33", "X 33", "2 33"]);
  expect(shares([pick(0, 1, 2), pick(1, 0, 1)])).toEqual(["1 33", "2 67"]);
  expect(shares([])).toEqual([]);
});

test("the commonest scores are at most three, and never one player's alone", () => {
  const crowd = [pick(0, 0, 2), pick(1, 0, 5), pick(1, 1, 2), pick(2, 0, 3), pick(2, 1, 1)];
  expect(crowdSplit(crowd).commonest).toEqual([crowd[1], crowd[3], crowd[0]]);
  expect(crowdSplit(crowd.slice(3)).commonest).toEqual([crowd[3]]);
});
