import fc from "fast-check";
import { expect, test } from "vitest";
import { refusalOf } from "../test/refusal-of";
import { parseName } from "./parse-name";

test("a name goes on one line, without stray spaces", () => {
  expect(parseName(" Maria\u00a0 del\r\nMar\0 ", "firstName")).toBe("Maria del Mar");
});

test.each([
  ["\u202ePau\u200b \u2066Pu\u00adig\ufeff", "Pau Puig"],
  ["P\u200da\u200cu\ufe0f \u3164 Puig\u{e0041}\u200f", "Pau Puig"],
  ["⚽\u200d", "⚽"],
])("%j loses what nobody sees", (sent, name) => {
  expect(parseName(sent, "name")).toBe(name);
});

test.each([
  "👨\u200d👩\u200d👧",
  "🏳\ufe0f\u200d🌈 ❤\ufe0f 1\ufe0f\u20e3",
  "⛹🏽\u200d♀\ufe0f",
  "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}",
  "علی\u200cرضا",
  "ශ්\u200dරී",
  "葛\u{e0100}城",
])("%s keeps what shapes it", (name) => {
  expect(parseName(name, "name")).toBe(name);
});

test.each(["", "\u200b\u3164\u200d", " \t", 7, null])("%j is no name", (value) => {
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
