import fc from "fast-check";
import { expect, test } from "vitest";
import { createSheet, pickAt, readMarks, readSheet } from "./index";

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

test("the crowd of a match counts only the players asked for, in the order of the goals", () => {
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
  expect(() => readSheet({ ...createSheet([]), format: 3 }, [])).toThrow("unknown_sheet_format: 3");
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

test("format 2 spells outcomes and jokers, and holds nothing of a hidden match but its id", () => {
  const predictions = [
    { playerId: "ana", matchId: "m1", score: { outcome: "X" }, isJoker: true },
    { playerId: "pau", matchId: "m1", score: { outcome: "2" } },
    { playerId: "eva", matchId: "m2", score: { outcome: "1" }, isJoker: true, source: "organiser" },
  ];
  expect(createSheet(predictions, { hidden: ["m3", "m2"] })).toEqual({
    format: 2,
    players: ["ana", "pau"],
    picks: { m1: "X*,2" },
    hidden: ["m2", "m3"],
  });
});

test("only what a reader of format 1 would get wrong takes format 2", () => {
  const plain = pick("ana", "m1", 1, 0);
  const games = [[plain], [{ ...plain, isJoker: true }], [{ ...plain, score: { outcome: "1" } }]];
  expect(games.map(createSheet).map(({ format }) => format)).toEqual([1, 2, 2]);
  expect(createSheet([plain], { hidden: [] })).toEqual({ format: 2, players: ["ana"], picks: { m1: "1-0" } });
});

test("a pick reads back as hidden, none or shown, and a joker does not split the crowd", () => {
  const anyPick = fc.oneof(
    fc.record({ teamA: fc.nat(1), teamB: fc.nat(1) }, { noNullPrototype: true }),
    fc.constantFrom({ outcome: "1" }, { outcome: "X" }, { outcome: "2" }),
  );
  const line = fc.array(fc.option(fc.record({ score: anyPick, isJoker: fc.boolean() })), {
    minLength: PLAYERS.length,
    maxLength: PLAYERS.length,
  });
  const property = fc.property(line, (cells) => {
    const predictions = ["m1", "m2"].flatMap((matchId) =>
      cells.flatMap((cell, seat) => (cell ? { ...cell, matchId, playerId: PLAYERS[seat] } : [])),
    );
    const picksOf = readSheet(createSheet(predictions, { hidden: ["m2"] }), players(...PLAYERS));
    const shown = picksOf("m1");
    const spelled = cells.filter(Boolean).map(({ score }) => JSON.stringify(score));
    expect(shown.pool).toHaveLength(new Set(spelled).size);
    cells.forEach((cell, seat) => {
      expect(pickAt(picksOf("m2"), seat)).toEqual({ state: "hidden" });
      expect(pickAt(shown, seat)).toEqual(
        cell ? { state: "shown", pick: cell.score, isJoker: cell.isJoker } : { state: "none" },
      );
      const alike = spelled.filter((other) => other === JSON.stringify(cell?.score));
      expect(shown.picks[seat]?.count ?? 0).toBe(alike.length);
    });
  });
  fc.assert(property, { seed: 3 });
});
