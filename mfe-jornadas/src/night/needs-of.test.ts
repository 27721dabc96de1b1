import { sameScore } from "@quiniela/scoring-engine";
import { expect, test } from "vitest";
import { needsOf } from "./needs-of";

const score = (teamA, teamB) => ({ teamA, teamB });
const firstWith = (wanted) => (result) => (sameScore(result, wanted) ? 1 : 3);

test("a scoreline that the match has passed is never the one to hope for", () => {
  const rankIf = firstWith(score(2, 0));
  expect(needsOf(rankIf, score(1, 0))).toMatchObject({
    verdict: "climb",
    now: 3,
    best: { result: score(2, 0) },
  });
  expect(needsOf(rankIf, score(2, 0))).toMatchObject({ verdict: "hold", now: 1 });
  expect(needsOf(rankIf, score(2, 1), score(2, 0))).toMatchObject({ verdict: "same", best: { rank: 3 } });
});

test("the own pick is tried even off the grid", () => {
  expect(needsOf(firstWith(score(7, 0)), undefined, score(7, 0)).best).toEqual({
    result: score(7, 0),
    rank: 1,
  });
});

test("a player whom every result costs places is told of the smallest fall", () => {
  const needs = needsOf((result) => (result ? 9 - result.teamB : 2));
  expect(needs).toMatchObject({ verdict: "drop", best: { result: score(0, 4), rank: 5 } });
});

test("the grid follows a rout, up to the most goals there can be", () => {
  expect(needsOf(() => 1, score(6, 99)).goals).toEqual({
    teamA: [5, 6, 7, 8, 9],
    teamB: [95, 96, 97, 98, 99],
  });
});
