import { expect, test } from "vitest";
import { parseWidgetOptions } from "./widget-options";

const parse = (given, fallback) => parseWidgetOptions((option) => given[option] ?? null, fallback);

test("with no options the whole current table follows the system's theme", () => {
  expect(parse({})).toEqual({ language: "ca", theme: "auto", season: "" });
  expect(parse({ lang: "", top: " " }, "es")).toEqual({ language: "es", theme: "auto", season: "" });
});

test("options are read as people type them", () => {
  expect(parse({ lang: "EN-gb", theme: " Dark ", top: "05", season: "abc123" })).toEqual({
    language: "en",
    theme: "dark",
    top: 5,
    season: "abc123",
  });
});

test("any table can be asked for", () => {
  expect(parse({ group: " R&D ", by: "Group", from: "abc", to: "" })).toEqual({
    ...parse({}),
    group: "r&d",
    by: "group",
    from: "abc",
  });
});

test.each([
  ["lang", "fr"],
  ["theme", "blue"],
  ["top", "0"],
  ["top", "-1"],
  ["top", "2.5"],
  ["top", "ten"],
  ["season", "2026/27"],
  ["by", "team"],
  ["from", "Jornada 1"],
  ["to", "2027-01"],
])("%s=%s is named as the option at fault", (option, value) => {
  expect(parse({ [option]: value }).invalid).toBe(option);
});
