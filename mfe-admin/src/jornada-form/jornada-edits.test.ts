import { describe, expect, test } from "vitest";
import { changedFields, rebaseEdits, restoreMatch } from "./jornada-edits";
import { blankMatch, readJornada, typedJornadaFrom } from "./typed-jornada";
import { UNFINISHED_TIME } from "./typed-time";

const TYPES = ["Semis", "Final"];
const [first, second, third] = ["1", "2", "3"].map((id) => ({ id, teamA: `A${id}`, teamB: `B${id}` }));
const base = {
  name: "Jornada 1",
  type: "Semis",
  date: "2026-10-20T19:00:30.500Z",
  matches: [{ ...first, result: { teamA: 1, teamB: 0 } }, second, third],
};
const typed = typedJornadaFrom(base);
const changesOf = (edits) => changedFields(base, readJornada({ ...typed, ...edits }, TYPES));

describe("an edit", () => {
  test("sends nothing that was left alone, not even a date finer than its field", () => {
    expect(changesOf({ name: " Jornada  1 " })).toEqual({});
    expect(changesOf({ type: "Final" })).toEqual({ type: "Final" });
  });

  test("sends all the matches, without results, when one changes", () => {
    const matches = typed.matches.with(1, { ...typed.matches[1], status: "void" });
    expect(changesOf({ matches })).toEqual({ matches: [first, { ...second, status: "void" }, third] });
  });

  test("refuses a half-typed kick-off instead of dropping it", () => {
    const matches = typed.matches.with(2, { ...typed.matches[2], kickoff: UNFINISHED_TIME });
    expect(() => changesOf({ matches })).toThrow(
      expect.objectContaining({ params: { field: "kickoff", match: 3 } }),
    );
  });

  test("puts a removed match back where it was", () => {
    expect(restoreMatch({ ...typed, matches: typed.matches.toSpliced(1, 1) }, base, "2")).toEqual(typed);
  });
});

describe("over someone else's version", () => {
  const rebased = (mine, theirs) =>
    readJornada(rebaseEdits({ ...typed, ...mine }, base, { ...base, ...theirs }), TYPES);

  test("both admins' fields survive, and the typing wins a clash", () => {
    const mine = { name: "Mine", matches: typed.matches.with(0, { ...typed.matches[0], teamA: "Mine" }) };
    const theirs = { name: "Theirs", type: "Final", matches: [{ ...first, teamB: "Theirs" }, second, third] };
    expect(rebased(mine, theirs)).toMatchObject({
      name: "Mine",
      type: "Final",
      matches: [{ id: "1", teamA: "Mine", teamB: "Theirs" }, second, third],
    });
  });

  test("what either added is kept, and what either removed stays removed", () => {
    const added = { teamA: "C", teamB: "D" };
    const mine = { matches: [...typed.matches.slice(1), { ...blankMatch(), ...added }] };
    const theirs = { matches: [first, third, { id: "4", teamA: "E", teamB: "F" }] };
    expect(rebased(mine, theirs).matches).toEqual([third, theirs.matches[2], added]);
  });
});
