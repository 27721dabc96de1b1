import { describe, expect, test } from "vitest";
import { outline, read } from "./samples";

const shapeOf = ({ jornadas }) =>
  jornadas.map(({ name, type, matches }) => `${name}: ${matches.length}, ${type}`);
const codesOf = ({ questions }) => questions.map(({ code }) => code);

describe("two groups of four", () => {
  const matches = [
    "11,Alba,Brisa",
    "11,Cumbre,Duna",
    "12,Encina,Faro",
    "12,Greda,Hoz",
    "16,Alba,Cumbre",
    "16,Brisa,Duna",
    "17,Encina,Greda",
    "17,Faro,Hoz",
  ];
  const groups = (title, first, second) =>
    [
      `${title},Fecha,Local,Visitante`,
      ...matches.map((match, index) => `${index % 4 < 2 ? first : second},2027-06-${match}`),
    ].join("\n");
  const MATCHDAYS = ["Matchday 1: 4, Fase de Liga", "Matchday 2: 4, Fase de Liga"];

  test.each([
    ["Grupo", "A", "B"],
    ["Group", "1", "2"],
    ["Grup", "Nord", "Sud"],
    ["Fase", "Grupos", "Grupos"],
    ["Stage", "Groups", "Groups"],
    ["Fase", "Grups", "Grups"],
    ["Round", "e", "f"],
    ["Fase,Grupo", "Primera fase,A", "Primera fase,B"],
    ["stage", "group_a", "group_b"],
  ])("under %s, as %s and %s, make two matchdays", async (...labels) => {
    const reading = await read(groups(...labels));
    expect([shapeOf(reading), codesOf(reading)]).toEqual([MATCHDAYS, []]);
  });

  test("under unknown names are a question, and never legs by default", async () => {
    const text = groups("Fase", "Liguilla norte", "Liguilla sur");
    const reading = await read(text);
    expect([shapeOf(reading), codesOf(reading)]).toEqual([MATCHDAYS, ["oddRounds"]]);
    expect((await read(text, { oddRounds: "written" })).jornadas).toHaveLength(4);
  });

  test("that are numbered as matchdays are a question", async () => {
    const text = groups("Jornada", "1", "2");
    expect(codesOf(await read(text))).toEqual(["oddRounds"]);
    expect(outline(await read(text, { oddRounds: "turns" }))).toEqual(
      outline(await read(groups("Grupo", "A", "B"))),
    );
  });
});

describe("a round of matches months apart", () => {
  const rows = [
    "Copa,1,2027-06-11,Alba,Brisa",
    "Copa,1,2027-06-11,Cumbre,Duna",
    "Liga,1,2027-08-21,Encina,Faro",
    "Liga,1,2027-08-21,Greda,Hoz",
  ];
  const under = (title) => [`${title},Jornada,Fecha,Local,Visitante`, ...rows].join("\n");

  test.each(["Torneo", "Competició", "Competition"])("is parted by its %s", async (title) => {
    const reading = await read(under(title));
    expect([Object.keys(outline(reading)), codesOf(reading)]).toEqual([
      ["Matchday 1 (Copa)", "Matchday 1 (Liga)"],
      [],
    ]);
  });

  test("is a question where nothing names the competition", async () => {
    const reading = await read(under("Nota"));
    expect([Object.keys(outline(reading)), codesOf(reading)]).toEqual([
      ["Matchday 1", "Matchday 1 (2)"],
      ["longRound"],
    ]);
    expect((await read(under("Nota"), { longRound: "together" })).jornadas).toHaveLength(1);
  });

  test("is whole if a match was only moved", async () => {
    const reading = await read("J1\n2027-08-14 A - B\n2027-12-01 C - D\nJ2\n2027-08-21 A - C\nB - D");
    expect([reading.jornadas.length, codesOf(reading)]).toEqual([2, []]);
  });

  test("is whole if two divisions share its weekend", async () => {
    expect((await read(under("Torneo").replaceAll("08-21", "06-12"))).jornadas).toHaveLength(1);
  });
});

test.each([
  [["round_16"], ["Round of 16"]],
  [
    ["round-32", "round-16", "round-8"],
    ["Round of 32", "Round of 16", "Quarter-finals"],
  ],
  [
    ["ronda_16", "cuartos_1", "semi_1"],
    ["Round of 16", "Quarter-finals", "Semi-finals"],
  ],
  [
    ["Ronda de 32", "RoundOf16", "QF1", "SF2", "3r i 4t lloc"],
    ["Round of 32", "Round of 16", "Quarter-finals", "Semi-finals", "Third place"],
  ],
  [
    ["16", "QF", "SF", "F"],
    ["Round of 16", "Quarter-finals", "Semi-finals", "Final"],
  ],
  [
    ["round_15", "round_16"],
    ["Matchday 15", "Matchday 16"],
  ],
  [
    ["R16", "R17"],
    ["Matchday 16", "Matchday 17"],
  ],
  [
    ["8", "Play-offs"],
    ["Matchday 8", "Play-offs"],
  ],
  [["KO round 1"], ["KO round 1"]],
])("the rounds %j are %j", async (labels, names) => {
  const rows = labels.map((label, index) => `${label},Home${index},Away${index}`);
  expect(Object.keys(outline(await read(["Round,Home,Away", ...rows].join("\n"))))).toEqual(names);
});

test.each([
  "Por definirse",
  "Zona C (CUM/DUN/ENC)",
  "Group C Winner",
  "Repechaje 2",
  "UEFA Playoff A",
  "Segundo del grupo B",
  "Mejor tercero",
  "Per definir",
  "Guanyador del partit 49",
  "Primer del grup A",
  "Millor tercer",
  "Runner-up Group D",
  "Best 3rd place",
  "3rd Group A/B/C",
  "ITA/NIR/WAL",
  "Faro o Greda",
  "Faro/Greda",
  "T.B.D.",
  "A1",
  "Equipo 2",
  "G49",
])("%j is a tie still to be drawn", async (name) => {
  const reading = await read(`Local;Visitante;Fecha\nAlba;${name};2027-07-09\nFaro;Greda;2027-07-10`);
  expect([reading.undrawn, Object.values(outline(reading))]).toEqual([1, [["Faro - Greda"]]]);
});

test.each([
  "Bodø/Glimt",
  "Primero de Agosto",
  "B36 Tórshavn",
  "Barça B",
  "Grupo Desportivo Azul",
  "First Vienna",
  "Nacional (URU)",
])("%j is a team", async (name) => expect((await read(`Local;Visitante\nAlba;${name}`)).undrawn).toBe(0));
