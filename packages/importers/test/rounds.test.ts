import { LANGUAGES } from "@quiniela/domain";
import { expect, test } from "vitest";
import { nameRound } from "../src/rounds/name-round";
import { parseRound } from "../src/rounds/parse-round";
import { CSV, outline, read } from "./samples";

test.each([
  ["League, Matchday 8", "Matchday 8", "Fase de Liga"],
  ["3ª jornada", "Matchday 3", "Fase de Liga"],
  ["Regular Season - 20", "Matchday 20", "Fase de Liga"],
  ["League Stage - 3", "Matchday 3", "Fase de Liga"],
  ["Jornada 4 (1/2/2027)", "Matchday 4", "Fase de Liga"],
  ["1/8", "Round of 16", "Octavos"],
  ["SF Game 2", "Semi-finals (second leg)", "Semis"],
  ["Round 16", "Matchday 16", "Fase de Liga"],
  ["Playoffs, Matchday 1", "Play-offs (first leg)", "Play-offs"],
  ["Play-off Game 2", "Play-offs (second leg)", "Play-offs"],
  ["Finals, Quarterfinals", "Quarter-finals", "Quartos"],
  ["QUARTER FINALS, Matchday 5", "Quarter-finals", "Quartos"],
  ["Semifinales (vuelta)", "Semi-finals (second leg)", "Semis"],
  ["Semifinales (ida y vuelta)", "Semi-finals", "Semis"],
  ["Finals, Final", "Final", "Final"],
  ["Finals, Round of 32", "Round of 32", null],
  ["Match for third place", "Third place", null],
  ["Qualifying, Play-offs", "Qualifying, Play-offs", null],
  ["Clausura, Matchday 1", "Clausura, Matchday 1", null],
])("the round %s is %s", async (label, name, type) => {
  expect((await read(`» ${label}\nVallès v Norte`)).jornadas).toMatchObject([{ name, type }]);
});

test.each([
  ["Jornada 2 30/09/2025 21:00 A - B", "Matchday 2"],
  ["Jornada 2 - 30/09/2025\nA - B 21:00", "Matchday 2"],
  ["Jornada 2 (30/09/2025)\n21:00 A - B", "Matchday 2"],
  ["Matchday 2, 30 September 2025\n21:00 A - B", "Matchday 2"],
  ["Matchday 2 | Tue Sep/30 - Wed Oct/1\n30/09/2025 21:00 A - B", "Matchday 2"],
  ["Jornada 2 (30/09/2025 - 01/10/2025)\n30/09/2025 21:00 A - B", "Matchday 2"],
  ["Jornada 2 | 30/09/2025 21:00 | A - B", "Matchday 2"],
  ["Group A | A B Bosnia-Herzegovina\n30/09/2025 21:00 A - B", "Matchday 1"],
  ["Jornada 2 martes-miércoles\n30/09/2025 21:00 A - B", "Matchday 2"],
  ["30/09/2025 21:00 Final: A-B", "Final"],
  ["Semifinales\n30/09/2025 21:00\nIda\nA - B", "Semi-finals (first leg)"],
  ["Final Four, Semifinals\n30/09/2025 21:00 A - B", "Semi-finals"],
  ["Semifinal 2 A - B 30/09/2025 21:00", "Semi-finals"],
  ["Semifinales\nVuelta: 30/09/2025 21:00 A - B", "Semi-finals (second leg)"],
  ["Copa - Jornada 2\n30/09/2025 21:00 A - B", "Matchday 2"],
  ["30/09/2025 21:00 Final A vs B", "Final"],
  ["Final in Madrid: 30/09/2025 21:00 A - B", "Final"],
  ["Final (Camp Vell)\n30/09/2025 21:00 A - B", "Final"],
  ["Cuartos de final - vuelta A - B 30/09/2025 21:00", "Quarter-finals (second leg)"],
  ["1/8 de final (ida)\n30/09/2025 21:00 A - B", "Round of 16 (first leg)"],
])("a round shares its line in %j", async (text, name) => {
  const reading = await read(text);
  expect([outline(reading), reading.problems]).toEqual([{ [name]: ["2025-09-30T19:00 A - B"] }, []]);
});

test("a first leg that is recalled under a second leg's heading is named, and is no second leg", async () => {
  const reading = await read("Semifinales (vuelta)\nB - A\nIda: A - B 3-3\nD - C");
  expect(outline(reading)).toEqual({ "Semi-finals (second leg)": ["B - A", "D - C"] });
  expect(reading.problems).toMatchObject([{ code: "unreadable_line", line: 3 }]);
});

test.each([
  ["a table", "Hora;Local;Visitante\nJornada 22;;\n31/1/2026;;\n21:00;A;B\n1/2/2026;;\n21:00;C;D"],
  ["lines", "Jornada 22\n31/1/2026: A - B 21:00\n1/2/2026: C - D 21:00"],
])("the first of February in %s is no semi-final", async (_where, text) => {
  expect(outline(await read(text))).toEqual({
    "Matchday 22": ["2026-01-31T20:00 A - B", "2026-02-01T20:00 C - D"],
  });
});

test("a round takes no word of a team's name", async () => {
  expect(outline(await read("Jornada 1 Liga de Quito - Flamengo"))).toEqual({
    "Matchday 1": ["Liga de Quito - Flamengo"],
  });
});

test("jornadas are named in the organiser's language", async () => {
  expect(Object.keys(outline(await read(CSV, { language: "ca" })))).toEqual([
    "Jornada 1",
    "Vuitens de final (anada)",
    "Vuitens de final (tornada)",
    "Final",
  ]);
});

test.each(LANGUAGES)("every name in %s is read back as its round", (language) => {
  const legs = ["playoffs", "last32", "last16", "quarters", "semis"].flatMap((stage) => [
    { stage },
    { stage, number: 1 },
    { stage, number: 2 },
  ]);
  const rounds = [{ stage: "league", number: 12 }, { stage: "third" }, { stage: "final" }, ...legs];
  expect(rounds.map((round) => parseRound(nameRound(round, "", language)))).toEqual(rounds);
});

test("a file listed by group gives one jornada for each matchday", async () => {
  const text =
    "» Group A\nWed Sep/7 2022\nA v B\nTue Dec/6\nB v A\n» Gruppe B\nTue Sep/6\nC v D\nWed Dec/7\nD v C";
  const { jornadas } = await read(text, { zone: "UTC" });
  expect(outline({ jornadas })).toEqual({
    "Matchday 1": ["C - D", "A - B"],
    "Matchday 2": ["B - A", "D - C"],
  });
  expect(jornadas[0].date).toBe("2022-09-06T00:00:00.000Z");
});

test.each([
  ["its dates", "2025-09-30 E - F\n2025-09-16 A - B\n2025-09-18 C - D", ["E - F"]],
  ["its order", "A - B\nC - D\nB - C\nD - A", ["B - C", "D - A"]],
])("a file with no rounds is split by %s, and has no type", async (_how, text, second) => {
  const reading = await read(text);
  expect(outline(reading)).toEqual({ "Matchday 1": ["A - B", "C - D"], "Matchday 2": second });
  expect(reading.jornadas.map(({ type }) => type)).toEqual([null, null]);
});

test("undrawn ties are counted and left out", async () => {
  const reading = await read("» Semifinals\nN.N. v N.N.\nVallès v TBD\nWinner QF1 v Norte\nSüd v Azul");
  expect([reading.undrawn, outline(reading)]).toEqual([3, { "Semi-finals": ["Süd - Azul"] }]);
});

test.each([
  ["2-1", "3-1 (0-0)", 90, true],
  ["2-1", "3-1 (2-0)", 90, true],
  ["2-1", "3-0 (2-0)", 90, false],
  ["2-1", "0-2", 90, false],
  ["2-1", "1-0", 90, false],
  ["2-1", "3-1 a.e.t. (2-1, 0-0)", 90, false],
  ["2-1", "3-1", 120, false],
  ["2-1", "1-0", 120, true],
  ["", "1-0", 90, true],
])(
  "after a first leg of %s, a second of %s at %i minutes is doubtful: %s",
  async (first, second, minutes, isDoubtful) => {
    const { jornadas } = await read(`» Round of 16\nA v B ${first}\nB v A ${second}`, { minutes });
    expect(jornadas.map(({ matches }) => matches[0].isDoubtful ?? false)).toEqual([false, isDoubtful]);
  },
);

test.each([
  "Por confirmar",
  "1º Grupo A",
  "2n A",
  "3º C/D/E",
  "Gan. 73",
  "Group A winner",
  "UEFA Path D winner",
  "1st Group B",
])("%j is no team", async (name) => {
  const reading = await read(`Home;Away\n${name};Norte\n1. FC Kiel;1860 Azul`);
  expect([reading.undrawn, outline(reading)]).toEqual([1, { "Matchday 1": ["1. FC Kiel - 1860 Azul"] }]);
});

test.each([
  ["16avos de final", "Round of 32", null],
  ["8vos de final", "Round of 16", "Octavos"],
  ["4tos de final", "Quarter-finals", "Quartos"],
  ["Final de consolación", "Third place", null],
  ["1/32 de final", "1/32 de final", null],
  ["Fase final", "Fase final", null],
  ["Fase final, Final", "Final", "Final"],
])("the round %j is %j, of the type %j", async (label, name, type) => {
  expect((await read(`Fase;Local;Visitante\n${label};A;B`)).jornadas).toMatchObject([{ name, type }]);
});
