import { expect, test } from "vitest";
import { byDate, isUpcoming } from "./jornada";

const played = { result: { teamA: 0, teamB: 0 } };

test.each([
  ["it is open", false, [{ status: "postponed" }], true],
  ["a match is still to be played", true, [played, {}], true],
  ["every match has its result", true, [played], false],
  [
    "only a postponed and a void match are left",
    true,
    [played, { status: "postponed" }, { status: "void" }],
    false,
  ],
])("whether a jornada is upcoming when %s", (_, isClosed, matches, expected) => {
  expect(isUpcoming({ isClosed, matches })).toBe(expected);
});

test("jornadas go by deadline, and by id where two share one", () => {
  const [early, late] = ["2026-10-20T19:00:00.000Z", "2026-11-03T20:00:00.000Z"];
  const jornadas = [
    { id: "a", date: late },
    { id: "c", date: early },
    { id: "b", date: early },
  ];
  expect(jornadas.sort(byDate).map(({ id }) => id)).toEqual(["b", "c", "a"]);
});
