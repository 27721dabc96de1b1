import { outcomeOf, sameScore } from "@quiniela/scoring-engine";
import { expect, test } from "vitest";
import { needsOf } from "./needs-of";

const score = (teamA, teamB) => ({ teamA, teamB });
const firstWith = (wanted) => (result) => (sameScore(result, wanted) ? 1 : 3);
const resultsOf = ({ rows }) =>
  rows.map((row) => row.map(({ result }) => `${result.teamA}-${result.teamB}`).join());

test("a scoreline that the match has passed is never the one to hope for", () => {
  const rankIf = firstWith(score(2, 0));
  expect(needsOf(rankIf, "score", score(1, 0))).toMatchObject({
    verdict: "climb",
    now: 3,
    best: { result: score(2, 0) },
  });
  expect(needsOf(rankIf, "score", score(2, 0))).toMatchObject({ verdict: "hold", now: 1 });
  expect(needsOf(rankIf, "score", score(2, 1), score(2, 0))).toMatchObject({
    verdict: "same",
    best: { rank: 3 },
  });
});

test("the own pick is tried even off the grid", () => {
  expect(needsOf(firstWith(score(7, 0)), "score", undefined, score(7, 0)).best).toEqual({
    result: score(7, 0),
    rank: 1,
  });
});

test("a player whom every result costs places is told of the smallest fall", () => {
  const needs = needsOf((result) => (result ? 9 - result.teamB : 2), "score");
  expect(needs).toMatchObject({ verdict: "drop", best: { result: score(0, 3), rank: 6 } });
});

test("the grid follows a rout, up to the most goals there can be", () => {
  expect(resultsOf(needsOf(() => 1, "score", score(6, 98)))).toEqual([
    "6-98,6-99",
    "7-98,7-99",
    "8-98,8-99",
    "9-98,9-99",
  ]);
});

test("in 1X2 each sign is tried once, by a score that the match can still reach", () => {
  const needs = needsOf((result) => (outcomeOf(result) === "2" ? 1 : 2), "outcome", score(3, 1), {
    outcome: "2",
  });
  expect(resultsOf(needs)).toEqual(["3-1,3-3,3-4"]);
  expect(needs).toMatchObject({ verdict: "climb", best: { result: score(3, 4) } });
});
