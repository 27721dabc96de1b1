import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { DEFAULT_IDENTITY } from "./identity";
import { paletteOf } from "./palette";

const css = readFileSync(new URL("../../ui/src/styles/tokens.css", import.meta.url), "utf8");
const STOCK = Object.fromEntries(
  Array.from(css.matchAll(/(--color-[\w-]+): (.*);/g), (found) => found.slice(1)),
);

const SURFACES = ["page", "card", "line", "accent-tint", "exact-tint", "outcome-tint", "alert-tint"];

/** What is drawn, on what, and the contrast that AA asks of it. `current-tab` is the header under 16% of white. */
const PAIRS = [
  ...SURFACES.map((surface) => ["accent", surface, 4.5]),
  ["on-accent", "accent", 4.5],
  ...["ink", "ink-soft", "exact", "outcome", "alert"].map((text) => [text, "accent-tint", 4.5]),
  ...["control", "chart-1", "chart-3", "chart-5", "chart-6"].map((mark) => [mark, "accent-tint", 3]),
  ...["header-start", "header-end"].flatMap((end) => [
    ["on-header", end, 4.5],
    ["on-header-soft", end, 4.5],
  ]),
  ["on-header", "current-tab", 4.5],
];

function colourOf(tokens, name, theme) {
  if (name === "current-tab")
    return colourOf(tokens, "header-end", theme).map((level) => 0.84 * level + 0.16);
  const forms = tokens[`--color-${name}`].match(/#[\da-f]{6}\b/g);
  return Array.from(
    Buffer.from(forms.at(theme === "light" ? 0 : -1).slice(1), "hex"),
    (level) => level / 255,
  );
}

function contrastOf(...colours) {
  const [lighter, darker] = colours
    .map((colour) => colour.map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4)))
    .map(([red, green, blue]) => 0.2126 * red + 0.7152 * green + 0.0722 * blue)
    .sort((a, b) => b - a);
  return (lighter + 0.05) / (darker + 0.05);
}

function failuresOf(palette) {
  const tokens = { ...STOCK, ...palette };
  return ["light", "dark"].flatMap((theme) =>
    PAIRS.filter(
      ([front, back, least]) =>
        !(contrastOf(colourOf(tokens, front, theme), colourOf(tokens, back, theme)) >= least),
    ).map(([front, back]) => `${theme}: ${front} on ${back}`),
  );
}

test("any accent meets AA in both themes", () => {
  const accents = fc
    .integer({ min: 0, max: 0xffffff })
    .map((value) => `#${value.toString(16).padStart(6, "0")}`);
  const corners = ["#000000", "#ffffff", "#ff0000", "#00ff00", "#0000ff", "#ffff00", "#00ffff", "#ff00ff"];
  fc.assert(
    fc.property(accents, (accent) => {
      expect(failuresOf(paletteOf(accent))).toEqual([]);
    }),
    { seed: 1, numRuns: 400, examples: corners.map((corner) => [corner]) },
  );
});

test("yellow as it was chosen would not", () => {
  expect(failuresOf({ "--color-accent": "#ffff00" })).toContain("light: accent on card");
});

test("an accent that is readable in a theme is drawn there as it was chosen", () => {
  expect(paletteOf("#0b6b4a")["--color-accent"]).toMatch(/^light-dark\(#0b6b4a, /);
  expect(paletteOf("#ffd400")["--color-accent"]).toMatch(/, #ffd400\)$/);
});

test("the default accent is the tokens' own, and changes none", () => {
  expect(STOCK["--color-accent"]).toContain(`(${DEFAULT_IDENTITY.accent},`);
  expect({ ...STOCK, ...paletteOf(DEFAULT_IDENTITY.accent) }).toEqual(STOCK);
});
