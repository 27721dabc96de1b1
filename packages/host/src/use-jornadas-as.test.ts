import { expect, test } from "vitest";
import { confirmed } from "./use-jornadas-as";

const ONE_NIL = { teamA: 1, teamB: 0 };
const jornada = (revision, live, other = {}) => ({
  id: "j",
  revision,
  matches: [
    { id: "a", live },
    { id: "b", ...other },
  ],
});

test("a goal leaves the confirmed jornada the same object, and a result does not", () => {
  const before = confirmed(jornada(1, { teamA: 0, teamB: 0 }));
  expect(before.matches).toEqual([{ id: "a" }, { id: "b" }]);
  expect(confirmed(jornada(2, ONE_NIL))).toBe(before);
  expect(confirmed(jornada(3, ONE_NIL, { result: ONE_NIL })).matches[1].result).toBe(ONE_NIL);
});
