import { expect, test } from "vitest";
import { jornadaInTheNews } from "./last-visit";
import { asLastSeen, progressOf } from "./progress-of";

const result = { teamA: 1, teamB: 0 };
const row = (id, rank, score) => ({ id, name: id, rank, score });

test("only a result of a match that I had predicted is news", () => {
  const jornadas = [{ matches: [{ id: "a", result }, { id: "b" }, { id: "c", result, status: "void" }] }];
  expect(jornadaInTheNews(jornadas, { played: [], awaited: ["a"] })).toBe(jornadas[0]);
  expect(jornadaInTheNews(jornadas, { played: [], awaited: ["b", "c"] })).toBeUndefined();
  expect(jornadaInTheNews(jornadas, undefined)).toBeUndefined();
});

test("the table of the last visit has only the results seen then", () => {
  const jornada = {
    matches: [
      { id: "a", result },
      { id: "b", result },
    ],
  };
  expect(asLastSeen(jornada, { played: ["a"] }).matches.map((match) => match.result)).toEqual([
    result,
    undefined,
  ]);
  expect(asLastSeen(jornada, { played: ["a", "b"] })).toBe(jornada);
});

test("progress is the points and places gained, and the gap to the leader", () => {
  const after = [row("Pau", 1, 30), row("Ana", 2, 22)];
  expect(progressOf([row("Pau", 1, 26), row("Ana", 4, 10)], after, "Ana")).toEqual({
    points: 12,
    rank: 2,
    places: 2,
    behind: { name: "Pau", points: 8 },
  });
  expect(progressOf([], after, "Pau")).toEqual({ points: 30, rank: 1, places: 0 });
});
