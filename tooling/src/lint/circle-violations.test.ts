import { expect, test } from "vitest";
import { circleViolations } from "./circle-violations";

const violationsOf = (imports) => circleViolations(new Map(Object.entries(imports)));

test("a circle of files is reported once, with each of its imports and no other", () => {
  expect(violationsOf({ "main.ts": ["./a"], "a.ts": ["./b"], "b.tsx": ["./c.js"], "c.js": ["./a"] })).toEqual(
    [expect.stringMatching(/^a.ts imports .\/b, and b.tsx imports .\/c.js, and c.js imports .\/a: /)],
  );
});

test.each([
  ["two folders", { "a/x.ts": ["../b/y"], "a/y.ts": [], "b/x.ts": ["../a/y"], "b/y.ts": [] }],
  ["three folders", { "a/x.ts": ["../b/x"], "a/y.ts": [], "b/x.ts": ["../c/x"], "c/x.ts": ["../a/y"] }],
  ["two folders, from deep inside", { "a/in/x.ts": ["../../b"], "a/y.ts": [], "b/index.ts": ["../a/y"] }],
  ["a file and a folder", { "a.ts": ["./b/x"], "b/x.ts": [], "b/y.ts": ["../a"] }],
])("%s may not import each other, even with no circle of files", (_, imports) => {
  expect(violationsOf(imports)).toHaveLength(1);
});

test.each([
  ["two ways to one file", { "a.ts": ["./b/x", "./c/x"], "b/x.ts": ["../c/x"], "c/x.ts": [] }],
  ["a test's import", { "a/x.ts": ["../b/x"], "b/x.ts": [], "b/x.test.ts": ["../a/x"] }],
  ["a story's import", { "a/x.ts": ["../b/x"], "b/x.ts": [], "b/x.stories.tsx": ["../a/x"] }],
  [
    "gathering texts",
    { "src/a/x.ts": ["../locales/en"], "src/a/locales/en.ts": [], "src/locales/en.ts": ["../a/locales/en"] },
  ],
  ["a package with a file's name", { "a.ts": ["./b"], "b.ts": ["a"] }],
])("%s is no circle", (_, imports) => {
  expect(violationsOf(imports)).toEqual([]);
});
