import { expect, test } from "vitest";
import { readResults, withBoxes } from "./typed-results";

const stored = { teamA: 2, teamB: 1 };
const boxes = (teamA, teamB) => ({ teamA, teamB });

test.each([
  ["a first 0-0 is sent", undefined, boxes("0", "0"), { m: { teamA: 0, teamB: 0 } }],
  ["a correction is sent", stored, boxes("3", "1"), { m: { teamA: 3, teamB: 1 } }],
  ["emptied boxes clear the result", stored, boxes("", ""), { m: null }],
  ["an untouched match is not sent", stored, undefined, {}],
  ["the stored result, typed again, is not sent", stored, boxes("02", "1"), {}],
  ["empty boxes with no result are not sent", undefined, boxes("", ""), {}],
])("%s", (_name, result, typed, changes) => {
  expect(readResults([{ id: "m", result }], { m: typed })).toEqual({ changes, halfFilled: [] });
});

test("a half-filled match is named, and a removed one does not hold up the rest", () => {
  const matches = [{ id: "half", result: stored }, { id: "whole" }];
  const typed = { half: boxes("2", ""), whole: boxes("2", "1"), removed: boxes("1", "1") };
  expect(readResults(matches, typed)).toEqual({ changes: { whole: stored }, halfFilled: [matches[0]] });
});

test.each([
  ["a goal that was typed and deleted", undefined, boxes("", "")],
  ["a correction that was undone", stored, boxes("2", "1")],
])("%s leaves alone a result that comes later", (_name, result, restored) => {
  const match = { id: "m", result };
  const touched = withBoxes({}, match, boxes("4", "1"));
  expect(readResults([match], touched).changes).toEqual({ m: { teamA: 4, teamB: 1 } });
  const later = { ...match, result: { teamA: 3, teamB: 3 } };
  expect(readResults([later], withBoxes(touched, match, restored)).changes).toEqual({});
});
