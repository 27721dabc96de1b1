import { PRESETS } from "@quiniela/domain";
import { expect, test } from "vitest";
import { emptySeason } from "./season";

const CUP = `Matchday 1
2026-06-11 21:00 A - B
Matchday 2
2026-06-17 21:00 A - C
Round of 32
2026-06-28 21:00 A - D
Match for third place
2026-07-18 21:00 B - C
Final
2026-07-19 21:00 A - E`;

const seasonOf = (preset, skipped) => Object.assign(emptySeason(), { types: PRESETS[preset].types, skipped });
const namesIn = ({ jornadas }) => jornadas.map(({ name }) => name);

test.each([
  ["nations", ["Fase de grupos", "Fase de grupos", "Dieciseisavos", "Tercer puesto", "Final"]],
  ["champions", ["Fase de Liga", "Fase de Liga", "Play-offs", "Semis", "Final"]],
  ["league", ["Liga", "Liga", "Liga", "Liga", "Liga"]],
])("each round takes the nearest type that the %s preset has", async (preset, types) => {
  expect((await seasonOf(preset).plan(CUP)).jornadas.map(({ type }) => type)).toEqual(types);
});

test("a league's matchday that was renamed is still known", async () => {
  const season = seasonOf("league");
  await season.import("Matchday 1\n2026-06-11 21:00 A - B");
  season.jornadas[0].name = "The opening night";
  expect((await season.plan("Matchday 1\n2026-08-11 21:00 A - B")).jornadas).toMatchObject([
    { change: "changed" },
  ]);
});

test.each([
  [{ stages: ["league", "third"], matchdays: 0 }, ["Matchday 1", "Matchday 2", "Third place"]],
  [{ stages: [], matchdays: 1 }, ["Matchday 1"]],
])("with %j skipped, %j are left out", async (skipped, names) => {
  const plan = await seasonOf("nations", skipped).plan(CUP);
  expect(plan.skipped).toEqual(names);
  const all = namesIn(await seasonOf("nations").plan(CUP));
  expect(namesIn(plan)).toEqual(all.filter((name) => !names.includes(name)));
  expect(all).toEqual(expect.arrayContaining(names));
});

test("a jornada that the season has is kept up to date, though its round is skipped", async () => {
  const season = seasonOf("nations");
  await season.import("Matchday 1\n2026-06-11 21:00 A - B");
  season.skipped = { stages: ["league"], matchdays: 0 };
  const plan = await season.plan("Matchday 1\n2026-06-11 21:00 A - B 2-0");
  expect(plan).toMatchObject({ skipped: [], jornadas: [{ change: "changed" }] });
});

test("matches pasted with no round are never skipped", async () => {
  const plan = await seasonOf("champions", { stages: ["league"], matchdays: 3 }).plan(
    "2026-06-11 21:00 A - B",
  );
  expect(plan).toMatchObject({ skipped: [], jornadas: [{ change: "new" }] });
});
