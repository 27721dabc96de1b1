import fc from "fast-check";
import { expect, test } from "vitest";
import { createSheet, readMarks, readSheet } from "./sheet";

const pick = (playerId, matchId, teamA, teamB) => ({ playerId, matchId, score: { teamA, teamB } });
const players = (...ids) => ids.map((id) => ({ id }));

const PLAYERS = ["ana", "eva", "pau", "pol"];
const MATCHES = ["m1", "m2", "m3"];
const goals = fc.integer({ min: 0, max: 99 });
const anyPredictions = fc.uniqueArray(
  fc
    .tuple(fc.constantFrom(...PLAYERS), fc.constantFrom(...MATCHES), goals, goals)
    .map((parts) => pick(...parts)),
  { selector: ({ playerId, matchId }) => playerId + matchId },
);

test("a sheet names each player once, and leaves a cell empty for no pick", () => {
  expect(createSheet([pick("pau", "m1", 0, 0), pick("ana", "m2", 10, 1)])).toEqual({
    format: 1,
    players: ["ana", "pau"],
    picks: { m1: ",0-0", m2: "10-1," },
  });
});

test("the pool of a match counts only the players asked for, in the order of the goals", () => {
  const sheet = createSheet([
    pick("ana", "m1", 10, 0),
    pick("eva", "m1", 2, 1),
    pick("pau", "m1", 2, 1),
    pick("viewer", "m1", 0, 0),
  ]);
  expect(readSheet(sheet, players("ana", "late", "eva", "pau"))("m1").pool).toEqual([
    { score: { teamA: 2, teamB: 1 }, count: 2 },
    { score: { teamA: 10, teamB: 0 }, count: 1 },
  ]);
});

test("a sheet of a later format is a named error", () => {
  expect(() => readSheet({ ...createSheet([]), format: 2 }, [])).toThrow("unknown_sheet_format: 2");
});

test("reading gives back exactly what was picked", () => {
  const property = fc.property(anyPredictions, fc.shuffledSubarray(PLAYERS), (predictions, ids) => {
    const picksOf = readSheet(createSheet(predictions), players(...ids));
    for (const matchId of MATCHES) {
      const picked = ids.map((id) =>
        predictions.find((one) => one.playerId === id && one.matchId === matchId),
      );
      expect(picksOf(matchId).picks.map((one) => one?.score)).toEqual(picked.map((one) => one?.score));
    }
  });
  fc.assert(property, { seed: 1 });
});

test("the order of the predictions changes no byte", () => {
  const property = fc.property(anyPredictions, (predictions) => {
    expect(JSON.stringify(createSheet(predictions.toReversed()))).toBe(
      JSON.stringify(createSheet(predictions)),
    );
  });
  fc.assert(property, { seed: 2 });
});

test("a sheet says who entered each pick that its player did not", () => {
  const score = { teamA: 1, teamB: 0 };
  const sheet = createSheet([
    { playerId: "pau", matchId: "m1", score, source: "import" },
    { playerId: "ana", matchId: "m1", score, source: "organiser" },
    { playerId: "eva", matchId: "m2", score },
  ]);
  expect(sheet.marks).toEqual({ m1: "o.i" });
  const sourceOf = readMarks(sheet);
  expect(["ana", "eva", "pau", "new"].map((id) => sourceOf("m1", id))).toEqual([
    "organiser",
    undefined,
    "import",
    undefined,
  ]);
  expect(sourceOf("m2", "eva")).toBeUndefined();
});
