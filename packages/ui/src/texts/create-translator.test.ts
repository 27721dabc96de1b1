import { expect, test } from "vitest";
import { createTranslator } from "./create-translator";

const { translate } = createTranslator("ca", {
  x: "a text that no name may pull in",
  picks_one: "{{name}} té {{count}} pronòstic",
  picks_other: "{{name}} té {{count}} pronòstics",
  "type.Fase de Liga": "Fase de Lliga",
});

test("plurals follow the count", () => {
  expect([0, 1, 2].map((count) => translate("picks", { name: "Ana", count }))).toEqual([
    "Ana té 0 pronòstics",
    "Ana té 1 pronòstic",
    "Ana té 2 pronòstics",
  ]);
});

test.each([
  "{{count}}",
  "{{name}}",
  "$t(x)",
  "$&",
  "$'",
  "<img src=x onerror=alert(1)>",
  "O'Neill",
  "Núria 🏆",
])("the name %s is shown as typed", (name) => {
  expect(translate("picks", { name, count: 2 })).toBe(`${name} té 2 pronòstics`);
});
