import { describe, expect, test } from "vitest";
import { carryChoices, unclearMeetings } from "../src";
import { outline, read } from "./samples";
import { emptySeason } from "./season";

async function seasonWith(source) {
  const season = emptySeason();
  await season.import(source);
  return season;
}

describe("a placeholder", () => {
  const file = (rival) =>
    `Jornada,Fecha,Local,Visitante\n1,2027-06-11 18:00 UTC,Alba,${rival}\n1,2027-06-11 21:00 UTC,Faro,Greda`;
  const ZONE = "Zona C (CUM/DUN/ENC)";

  test("waits, and its match then joins the others", async () => {
    const season = await seasonWith(file(ZONE));
    expect(await season.suggest(file("Duna"))).toEqual([]);
    await season.import(file("Duna"));
    expect(season.jornadas).toMatchObject([
      { date: "2027-06-11T18:00:00.000Z", matches: [{ id: "m1", teamA: "Faro" }, { teamB: "Duna" }] },
    ]);
  });

  test.each([
    [{ teamB: ZONE }, []],
    [{ teamB: ZONE }, [{ spelling: "Duna", name: ZONE }]],
    [{ teamA: "Winner 49", teamB: "Por definir" }, []],
  ])("that is stored, as in %j, gives way to its team in the same match", async (names, aliases) => {
    const season = await seasonWith(file("Duna"));
    Object.assign(season.jornadas[0].matches[0], names);
    season.aliases.push(...aliases);
    expect(await season.suggest(file("Duna"))).toEqual([]);
    await season.import(file("Duna"));
    expect(season.jornadas[0].matches).toMatchObject([
      { id: "m1", teamA: "Alba", teamB: "Duna" },
      { id: "m2" },
    ]);
  });
});

test.each([
  ["FC Barcelona", "2025-10-21 Barcelona - Faro", "FC Barcelona"],
  ["Real Norte", "2025-09-16 21:00 Norte - Alba", "Real Norte"],
  ["Australia", "2025-10-21 Austria - Faro", undefined],
  ["Inter", "2025-10-21 Inter Miami - Faro", undefined],
  ["Barcelona", "2025-10-21 Barcelona B - Faro", undefined],
  ["FC Barcelona", "2025-10-21 Barcelona SC - Faro", undefined],
  ["Paris Saint-Germain", "2025-10-21 Paris FC - Faro", undefined],
  ["Brisa", "2025-09-16 21:00 Duna - Alba", undefined],
])("beside %s, the first team of %j is preselected as %s", async (team, line, suggestion) => {
  const [question] = await (await seasonWith(`2025-09-16 21:00 ${team} - Alba`)).suggest(line);
  expect(question.suggestion).toBe(suggestion);
});

test("a bare result for a pairing that was played twice is asked about, and goes where it is told", async () => {
  const season = await seasonWith(
    "Jornada 1\n2025-02-16 21:00 A - B 3-1\nPlay-offs (ida)\n2025-04-11 21:00 A - B 0-0",
  );
  const ask = async (line, choices = {}) => unclearMeetings((await read(line)).jornadas, season, choices);
  expect(await ask("A - B 2-1")).toMatchObject([
    { chosen: undefined, meetings: [{ match: { id: "m1" } }, { match: { id: "m3" } }] },
  ]);
  for (const line of ["A - B 0-0", "A - B", "Jornada 1\nA - B 2-1"]) expect(await ask(line)).toEqual([]);

  const choices = { meetings: { m3: { teamA: 2, teamB: 1 } } };
  expect(await ask("A - B 2-1", choices)).toMatchObject([{ chosen: "m3" }]);
  await season.import("A - B 2-1", choices);
  expect(Object.values(outline(season)).flat()).toEqual([
    "2025-02-16T20:00 A - B 3-1",
    "2025-04-11T19:00 A - B 2-1",
  ]);
});

test("choices follow their subjects through an edit, and go with them", async () => {
  const { jornadas: before } = await read("Semis\nA - B 1-0\nC - D 2-1\nFinal\nA - Typo");
  const { jornadas: after } = await read("Quarts\nE - A\nSemis\nA - B 1-0\nC - D 3-1\nFinal\nA - C");
  const score = { teamA: 0, teamB: 0 };
  const alias = (spelling) => ({ spelling, name: "Alba" });
  const choices = {
    aliases: [alias("A"), alias("Typo")],
    types: { "new-2": "Semis", j1: "Final" },
    scores: { 0: score, 1: score },
  };
  expect(carryChoices(choices, before, after)).toEqual({
    aliases: [alias("A")],
    types: { "new-3": "Semis", j1: "Final" },
    scores: { 1: score },
  });
});
