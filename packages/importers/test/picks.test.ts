import { parsePicksImport, playersOf } from "@quiniela/domain";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import writeXlsxFile from "write-excel-file/node";
import { ImportError, MAX_PICKS_BYTES, planPicks, readPicks } from "../src/picks";
import { cut, damageBytes } from "./damage";

const jornada = (id, name, ...pairs) => ({
  id,
  name,
  matches: pairs.map(([teamA, teamB], index) => ({ id: `${id}m${index + 1}`, teamA, teamB })),
});
const members = (...names) =>
  playersOf(names.map((name) => ({ id: name, firstName: name.split(" ")[0], lastName: name.split(" ")[1] })));
const TARGET = {
  jornadas: [
    jornada("j1", "Jornada 1", ["Barça", "Inter"], ["Ajax", "Celtic"]),
    jornada("j2", "Jornada 2", ["Inter", "Ajax"]),
  ],
  players: members("Núria Vila"),
  pickedIds: [],
  aliases: [],
};
const plan = async (source, target, choices) =>
  planPicks(await readPicks(source, { shape: "score" }), { ...TARGET, ...target }, choices);
const workbook = (sheets) =>
  writeXlsxFile(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();

const LAYOUTS = {
  "a row for each pick": `Jugador,Partit,Pronòstic,Resultat
NURIA VILA,Barça - Inter,2-1,5-5
Pau,Barca vs Inter,0 : 0,5-5
Núria Vila,Ajax - Celtic,10-0,
Pau,Inter - Ajax,1-3,`,
  "a row for each match": `Porra 2026

Jornada;Local;Visitante;Resultado;Núria;Pts;Pau;Pts
1;Barça;Inter;5-5;2-1;4;0-0;0
;Ajax;Celtic;;10–0;;-;
2;Inter;Ajax;;;;1x3;
;;;Total;;4;;0`,
  "two columns for each player, in a block for each jornada": `Jornada 1
Match\tNúria\t\tPau\t
Barça - Inter\t2\t1\t0\t0
Ajax - Celtic\t10\t0\t\t
Jornada 2
Match\tPau\t\tNúria\t
Inter - Ajax\t1\t3\t\t`,
  "a row for each pick, whose goals have titles of their own": `Nombre,Partido,Resultado,Pronóstico local,Pronóstico visitante
Núria,Barça - Inter,5-5,2,1
Pau,Barça - Inter,5-5,0,0
Núria,Ajax - Celtic,,10,0
Pau,Ajax - Celtic,,,
Pau,Inter - Ajax,,1,3`,
  "headers that give only the players": `Jornada 1,Núria,Pau,Actual
Barça - Inter,2-1,0-0,5-5
Ajax - Celtic,10-0,,
,Pau,Núria,
Inter - Ajax,1-3,,`,
  "a second header that gives only its jornada and the players": `Local,Visitante,Núria,Pau
Barça,Inter,2-1,0-0
Ajax,Celtic,10-0,
Jornada 2,,Pau,Núria
Inter,Ajax,1-3,`,
  "a form that asks for the name in its own words": `Marca temporal,¿Cómo te llamas?,Barça - Inter,Ajax - Celtic,Inter - Ajax
2026-09-15 10:02,Núria,2-1,10-0,
2026-09-15 10:07,Pau,0-0,,1-3
,Resultado final,5-5,,`,
  "a row for each player": `Timestamp,Name,Barça - Inter,Ajax - Celtic,Inter - Ajax
2026-09-15 10:02,Núria V.,2-1,10-0,
2026-09-15 10:07,Pau,0-0,,1-3`,
  "a row for each player, with no title over the names": `,Barça - Inter,Ajax - Celtic,Inter - Ajax,Total
Núria,2-1,10-0,,4
Pau,0-0,,1-3,0
Resultat,5-5,,,`,
  "a workbook with a sheet for each jornada": await workbook({
    Classificació: [
      ["Jugador", "Punts"],
      ["Pau", 8],
    ],
    "Jornada 1": [
      ["Home", "Away", "Núria", "Pau"],
      ["Barça", "Inter", "2-1", "0-0"],
      ["Ajax", "Celtic", "10-0", null],
    ],
    "Jornada 2": [
      ["Home", "Away", "Pau", null],
      ["Inter", "Ajax", 1, 3],
    ],
  }),
};

test.each(Object.entries(LAYOUTS))("%s gives the same picks", async (_name, source) => {
  const { request, problems } = await plan(source);
  expect(problems).toEqual([]);
  expect(request).toEqual({
    players: [{ id: "Núria Vila" }, { firstName: "Pau", lastName: "" }],
    picks: { j1m1: "2-1,0-0", j1m2: "10-0,", j2m1: ",1-3" },
  });
});

test("what cannot be read is named with its row, and the rest is kept", async () => {
  const { problems, request } = await plan(`Match,Ana,Pau
Barça - Inter,02-ene,1X
Ajax - Celtic,100-0,1-1
Ajax - Celtic,,2-2
Ajax - Inter,1-0,
Celtic,1-0,`);
  expect(problems.map(({ line, code }) => `${line} ${code}`)).toEqual([
    "2 pick_is_date",
    "2 unreadable_pick",
    "3 unreadable_pick",
    "4 conflicting_pick",
    "5 unknown_match",
    "6 unreadable_match",
  ]);
  expect(request.picks).toEqual({ j1m2: ",1-1" });
});

test.each([
  ["a column of notes", "Match,Ana,Paid?\nBarça - Inter,2-1,yes"],
  ["a row of totals", "Name,Home,Away,Home goals,Away goals\nAna,Barça,Inter,2,1\nTotal,,,2,1"],
  ["a column of results", "Partidos,Resultado oficial,Ana\nBarça - Inter,5-5,2-1"],
  ["a result beside the pick", "Name,Match,Result,Predicted score\nAna,Barça - Inter,5-5,2-1"],
  ["a number beside the pick", "Name,Match,Nº apuesta,Pick away,Pick home\nAna,Barça - Inter,7,1,2"],
  ["the pick's date", "Name,Match,Resultado final,Fecha del pronóstico\nAna,Barça - Inter,2-1,15/09/2026"],
  ["a corner called Partidos", "Partidos,Barça - Inter,Ajax - Celtic\nAna,2-1,"],
  ["a title in the corner", "Porra - Jornada 1,Barça - Inter,Ajax - Celtic\nAna,2-1,"],
  ["a note beside a jornada", "Match,Ana\nJornada 1,cerrada\nBarça - Inter,2-1"],
  ["a sub-header", "Match,Ana,,Pau,\nJornada 1,L,V,L,V\nBarça - Inter,2,1,,"],
  ["a round's winner", "Match,Ana,Pau\n,Pau,\nBarça - Inter,2-1,"],
  ["a row of remarks", "Match,Ana\n,paid\nBarça - Inter,2-1"],
  ["a code fence", "```csv\nName,Match,Pick\nAna,Barça - Inter,２-1\n```"],
])("%s makes no member", async (_what, source) => {
  expect((await plan(source)).request).toEqual({
    players: [{ firstName: "Ana", lastName: "" }],
    picks: { j1m1: "2-1" },
  });
});

test("a first name in its own column is a player, whatever it means", async () => {
  const { request } = await plan("First name,Last name,Match,Pick\nReal,,Barça - Inter,2-1");
  expect(request.players).toEqual([{ firstName: "Real", lastName: "" }]);
});

test("players with hyphens in their names are no matches", async () => {
  const { request } = await plan("Match,Anna-Maria,Jean-Luc\nBarça - Inter,2-1,0-0");
  expect(request.picks).toEqual({ j1m1: "2-1,0-0" });
});

test("initials are a player where they head picks", async () => {
  const { request } = await plan("J,KO,Match,AG,P\n1,21:00,Barça - Inter,2-1,4");
  expect(request).toEqual({ players: [{ firstName: "AG", lastName: "" }], picks: { j1m1: "2-1" } });
});

test("a workbook is read from a view into a larger buffer", async () => {
  const bytes = await workbook({
    Picks: [
      ["Match", "Ana"],
      ["Barça - Inter", "2-1"],
    ],
  });
  const view = Buffer.concat([bytes, Buffer.alloc(70_000)]).subarray(0, bytes.length);
  expect((await plan(view)).request.picks).toEqual({ j1m1: "2-1" });
});

test("a sheet of scores that has no header is named", async () => {
  const source = await workbook({
    All: [
      ["Match", "Ana"],
      ["Barça - Inter", "2-1"],
    ],
    Pau: [["Barça", "Inter", "1-0"]],
  });
  expect((await readPicks(source)).account.sheets).toEqual([
    { name: "All", use: "read" },
    { name: "Pau", use: "unread" },
  ]);
});

test("a jornada that has picks takes none", async () => {
  const { jornadas, request } = await plan(LAYOUTS["a row for each match"], { pickedIds: ["j1"] });
  expect(jornadas.map(({ picks, isPicked }) => [picks, isPicked])).toEqual([
    [3, true],
    [1, false],
  ]);
  expect(request.picks).toEqual({ j2m1: ",1-3" });
});

test("a pairing that is played twice needs its jornada", async () => {
  const jornadas = [...TARGET.jornadas, jornada("f", "Final", ["Barça", "Inter"])];
  const { request, problems } = await plan(
    "Round,Match,Ana\n,Barça - Inter,0-0\nMatchday 1,Barça - Inter,1-0\nFINAL,Barça - Inter,2-0",
    { jornadas },
  );
  expect(problems).toEqual([{ code: "ambiguous_match", line: 2, text: "Barça - Inter" }]);
  expect(request.picks).toEqual({ j1m1: "1-0", fm1: "2-0" });

  const bare = "Match,Ana\nBarça - Inter,0-0";
  const [{ key, jornadas: offered }] = (await plan(bare, { jornadas })).meetings;
  expect(offered.map(({ id }) => id)).toEqual(["j1", "f"]);
  expect((await plan(bare, { jornadas }, { meetings: { [key]: "f" } })).request.picks).toEqual({
    fm1: "0-0",
  });
});

test("a team is taken for one of the season's only when that is near certain", async () => {
  const { teams } = await plan("Match,Ana\nAFC Ajax - Celtic FC,2-1\nInter Miami - Barça B,0-0");
  expect(teams).toEqual({ "AFC Ajax": "Ajax", "Celtic FC": "Celtic" });
});

test("a viewer is left out, and never made a new member", async () => {
  const viewers = [{ id: "v", fullName: "Ana Font" }];
  const { players, request } = await plan("Match,Ana,Núria\nBarça - Inter,2-1,0-0", { viewers });
  expect(players[0]).toMatchObject({ meaning: "skip", isViewer: true });
  expect(request.players).toEqual([{ id: "Núria Vila" }]);
});

test("a team is known by a stored alias, or by the organiser's choice", async () => {
  const source = "Match,Ana\nFC Barcelona - Internazionale,2-1";
  const aliases = [{ spelling: "FC Barcelona", name: "Barça" }];
  expect(await plan(source, { aliases })).toMatchObject({ strangers: ["Internazionale"], jornadas: [] });
  const { request } = await plan(source, { aliases }, { teams: { Internazionale: "Inter" } });
  expect(request.picks).toEqual({ j1m1: "2-1" });
});

describe("names", () => {
  const players = members("Jordi Puig", "Jordi Serra", "Ana Font", "Anabel Roca");
  const meanings = async (names, chosen) => {
    const source = `Match,${names.join()}\nBarça - Inter,${names.map(() => "1-0").join()}`;
    return (await plan(source, { players }, { players: chosen })).players.map(({ meaning }) => meaning);
  };

  test("one that fits two members is asked about", async () => {
    expect(await meanings(["Jordi", "Ana", "Ana Mas"])).toEqual(["", "Ana Font", "new"]);
  });

  test("a whole name takes its member before a short one does", async () => {
    expect(await meanings(["Ana", "ana font"])).toEqual(["new", "Ana Font"]);
  });

  test("no member is given two names, even by choice", async () => {
    const chosen = { Puchi: "Jordi Puig", JP: "Jordi Puig", Ana: "skip" };
    expect(await meanings(["Puchi", "JP", "Ana"], chosen)).toEqual(["Jordi Puig", "", "skip"]);
  });
});

test.each([
  ["file_too_large", new Uint8Array(MAX_PICKS_BYTES + 1)],
  [
    "too_many_players",
    `Player,Match,Pick\n${Array.from({ length: 10_001 }, (_, n) => `P${n},A - B,1-0`).join("\n")}`,
  ],
  ["unclear_picks", "Match,Ana,Pau\nBarça - Inter,V,D"],
  ["no_picks", "Home,Away,Result\nBarça,Inter,2-1"],
])("%s is refused by name", async (code, source) => {
  await expect(readPicks(source)).rejects.toMatchObject({ code });
});

test.each(Object.entries(LAYOUTS))("%s with damaged bytes gives a plan or a named error", (_name, source) =>
  fc.assert(
    fc.asyncProperty(fc.array(cut, { minLength: 1, maxLength: 6 }), async (cuts) => {
      const outcome = await plan(damageBytes(source, cuts)).catch((error) => error);
      if (outcome instanceof ImportError) return;
      expect(outcome).not.toBeInstanceOf(Error);
      // What the reader lets through, the server must accept.
      if (outcome.jornadas.length > 0)
        expect(parsePicksImport(outcome.request, "score")).toEqual(outcome.request);
    }),
    { seed: 1, numRuns: 100 },
  ),
);

describe("in a season of 1X2", () => {
  const planSigns = async (source) => planPicks(await readPicks(source, { shape: "outcome" }), TARGET);

  test.each([
    "Player,Match,Prediction\nNúria,Barça - Inter,1\nPau,Barça - Inter,x\nNúria,Ajax - Celtic,X\nPau,Inter - Ajax,2",
    "Jugador;Partido;Resultado;Signo\nNúria;Barça - Inter;2-0;1\nPau;Barça - Inter;2-0;X\nNúria;Ajax - Celtic;;X\nPau;Inter - Ajax;;2.0",
    "Local,Visitante,1X2,Núria,Pau\nBarça,Inter,2,1,X\nAjax,Celtic,,X,\nInter,Ajax,,-,2",
    "Jornada 1,Núria,Pau\nBarça - Inter,1,X\nAjax - Celtic,X,\nInter - Ajax,,2",
    "Name,Barça - Inter,Ajax - Celtic,Inter - Ajax\nNúria,1,X,\nPau,X,,2",
  ])("every layout gives signs: %j", async (source) => {
    const { request, problems } = await planSigns(source);
    expect(request.picks).toEqual({ j1m1: "1,X", j1m2: "X,", j2m1: ",2" });
    expect(parsePicksImport(request, "outcome")).toEqual(request);
    expect(problems).toEqual([]);
  });

  test("a score or a double is reported, as a sign is in a season of scores", async () => {
    const source = "Match,Núria,Pau,Ana\nBarça - Inter,2-1,1X,X";
    const found = ({ problems }) => problems.map(({ code, text }) => `${code} ${text.split(": ")[1]}`);
    expect(found(await planSigns(source))).toEqual(["unreadable_outcome 2-1", "unreadable_outcome 1X"]);
    expect(found(await plan(source))).toEqual(["unreadable_pick 1X", "unreadable_pick X"]);
  });
});
