import fc from "fast-check";
import { expect, test } from "vitest";
import { refusalOf } from "../test/refusal-of";
import { parseName } from "./parse-name";

test("a name goes on one line, without stray spaces", () => {
  expect(parseName(" Maria\u00a0 del\r\nMar\0 ", "firstName")).toBe("Maria del Mar");
});

test.each(["", " \t", 7, null])("%j is no name", (value) => {
  expect(refusalOf(() => parseName(value, "name"))).toEqual({ code: "name_required", field: "name" });
});

test.each(["a", "🏆"])("80 of %s fit, and 81 do not", (character) => {
  expect(parseName(character.repeat(80), "name")).toBe(character.repeat(80));
  expect(refusalOf(() => parseName(character.repeat(81), "name"))).toMatchObject({
    code: "name_too_long",
    limit: 80,
  });
});

test("a tidied name is left alone the second time", () => {
  const property = fc.property(fc.string({ unit: "binary-ascii", maxLength: 40 }), (text) => {
    const name = parseName(`${text}x${text.slice(1)}`, "name");
    expect(parseName(name, "name")).toBe(name);
  });
  fc.assert(property, { seed: 1 });
});
