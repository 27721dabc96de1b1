import { expect, test } from "vitest";
import { nextSync } from "./next-sync";

const NOW = Date.parse("2027-01-19T20:00:00Z");
const inMinutes = (minutes) => NOW + minutes * 60_000;
const at = (minutes, more) => ({ kickoff: new Date(inMinutes(minutes)).toISOString(), ...more });

// biome-ignore format: a table
test.each([
  ["with no match near", [at(600)], {}, 60],
  ["with a match about to start", [at(20), at(600)], {}, 20],
  ["while a match is on", [at(-30)], {}, 1],
  ["once it has its result", [at(-120, { result: { teamA: 1, teamB: 0 } })], {}, 60],
  ["if it is postponed", [at(-30, { status: "postponed" })], {}, 60],
  ["if its result never comes", [at(-241)], {}, 60],
  ["after a failure", [], { failures: 1 }, 2],
  ["after four", [], { failures: 4 }, 16],
  ["after thousands", [], { failures: 5000 }, 60],
  ["after many while a match is on", [at(-30)], { failures: 9 }, 5],
  ["when the provider asks for a pause", [at(-30)], { pausedUntil: inMinutes(9) }, 9],
])("the wait for the next sync %s", (_when, matches, attempts, minutes) => {
  expect(nextSync({ lastAt: NOW, failures: 0, pausedUntil: 0, ...attempts }, [{ matches }])).toBe(inMinutes(minutes));
});
