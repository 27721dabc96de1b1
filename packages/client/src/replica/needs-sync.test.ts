import { expect, test } from "vitest";
import { mustWaitForSync, needsSync } from "./needs-sync";

const TEAMS = { Nord: {}, Sud: {} };
const [WIN, DRAW] = [2, 1].map((teamA) => ({ teamA, teamB: 1 }));

const open = (match = {}) => ({
  type: "League",
  isClosed: false,
  matches: [{ id: "m", teamA: "Nord", teamB: "Sud", ...match }],
});
const closed = (match) => ({ ...open(match), isClosed: true });

test.each([
  ["a new jornada of known teams", undefined, open(), false],
  ["a result", closed(), closed({ result: WIN }), false],
  ["a new team", open(), open({ teamB: "Est" }), true],
  ["a team named like a property of any object", open(), open({ teamB: "constructor" }), true],
  ["a match turned round", open(), open({ teamA: "Sud", teamB: "Nord", isTurned: true }), true],
])("whether %s waits for a sync", (_change, before, after, waits) => {
  expect(mustWaitForSync(before, after, TEAMS)).toBe(waits);
});

test.each([
  ["a closing", open(), closed(), false],
  ["a goal", closed({ live: DRAW }), closed({ live: WIN }), false],
  ["a first result", closed(), closed({ result: WIN }), false],
  ["a corrected result", closed({ result: WIN }), closed({ result: DRAW }), true],
  ["a cleared result", closed({ result: WIN }), closed(), true],
  ["a reopening", closed(), open(), true],
])("whether %s is followed by a sync", (_change, before, after, syncs) => {
  expect(needsSync(before, after)).toBe(syncs);
});
