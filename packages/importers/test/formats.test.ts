import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { MAX_FIXTURES_BYTES } from "../src";
import { readRows } from "../src/rows";
import { CSV, CUP, FORMATS, footballData, lineOf, outline, read, spreadsheet } from "./samples";

const linesOf = async (text, options) => Object.values(outline(await read(text, options))).flat();

function withFarCell(content) {
  const files = unzipSync(FORMATS.xlsx);
  const name = "xl/worksheets/sheet2.xml";
  const row = `<row r="1048576"><c r="XFD1048576"${content ? `>${content}` : "/>"}</row>`;
  return zipSync({ ...files, [name]: strToU8(strFromU8(files[name]).replace("</sheetData>", `${row}$&`)) });
}

describe.each(Object.entries(FORMATS))("%s", (_name, source) => {
  test("gives the same jornadas as every other format", async () => {
    const reading = await read(source);
    expect(outline(reading)).toEqual(CUP);
    expect(reading.jornadas.map(({ type }) => type)).toEqual(["Fase de Liga", "Octavos", "Octavos", "Final"]);
    expect(reading).toMatchObject({ problems: [], questions: [] });
  });

  test("counts extra time, and never the shoot-out, in a season of 120 minutes", async () => {
    expect(await linesOf(source, { minutes: 120 })).toContain("2026-03-17T20:00 Norte - Vallès 2-1");
  });
});

test.each([
  ["semicolons under a title", `Copa, 2025\n\nsep=;\n${CSV.replaceAll(",", ";")}`],
  ["empty rows and stray spaces", CSV.replaceAll("\n", "\r\n,,,,,\r\n").replaceAll(",", " , ")],
  ["a Catalan header in capitals", CSV.replace(/.*/, "RONDA,DATA,HORA,EQUIP LOCAL,EQUIP VISITANT,RESULTAT")],
  ["dates with the month first", CSV.replace(/(\d\d)\/(\d\d)\/20/g, "$2/$1/")],
  ["dates with the year first", CSV.replace(/(\d\d)\/(\d\d)\/(\d{4})/g, "$3.$2.$1")],
  ["a date that lost its format", CSV.replaceAll("16/09/2025", "45916")],
  ["a Markdown table", CSV.replace("\n", "\n-,-,-,-,-,-\n").replaceAll(",", " | ")],
  ["a column of someone's predictions", CSV.replace(/.+/g, (row, at) => `${row},${at ? "1-1" : "Ana"}`)],
  ["a code fence around it", `\`\`\`csv\n${CSV}\`\`\``],
  ["an empty cell in the far corner of its sheet", withFarCell()],
  ["a filled cell in the far corner of its sheet", withFarCell("<v>1</v></c>")],
  ["Windows-1252", Buffer.from(CSV, "latin1")],
  ["UTF-16", Buffer.from(`\ufeff${CSV.replaceAll(",", "\t")}`, "utf16le")],
  ["UTF-8 with a mark and loose accents", Buffer.from(`\ufeff${CSV.normalize("NFD")}`)],
])("a table with %s reads as a clean one", async (_name, source) => {
  const reading = await read(source);
  expect([outline(reading), reading.problems]).toEqual([CUP, []]);
});

test.each([
  ["Barça - Inter 3-3", "Barça - Inter 3-3"],
  ["Barça-Inter: 3–3", "Barça - Inter 3-3"],
  ["- Barça 3 - Inter 3", "Barça - Inter 3-3"],
  ["2. Barça 3 - 3 Inter", "Barça - Inter 3-3"],
  ["Schalke 04 - 1. FC Köln 2-1", "Schalke 04 - 1. FC Köln 2-1"],
  ["Hannover 96 - 1. FC Köln", "Hannover 96 - 1. FC Köln"],
  ["1. FC Köln 0-0 1899 Hoffenheim", "1. FC Köln - 1899 Hoffenheim 0-0"],
  ["Paris Saint-Germain - Liga de Quito", "Paris Saint-Germain - Liga de Quito"],
  ["Vallès v Norte 3-4 pen (2-2, 1-1, 0-0) @ Camp Vell", "Vallès - Norte 1-1"],
  ["Vallès v Norte 1-1 (4-3 pen.)", "Vallès - Norte 1-1"],
  ["Vallès v Norte 3-2 aet", "Vallès - Norte 3-2?"],
  ["Vallès v Norte 3-0 [awarded]", "Vallès - Norte 3-0"],
  ["Vallès v Norte [cancelled]", "Vallès - Norte void"],
  ["Vallès - Norte (aplazado)", "Vallès - Norte postponed"],
  ["Vallès - Norte (aplazada)", "Vallès - Norte postponed"],
  ["Vallès P-P Norte", "Vallès - Norte postponed"],
  ["SF Lotte - Essen", "SF Lotte - Essen"],
  ["Essen - SF Lotte", "Essen - SF Lotte"],
  ["Vallès\t0-2\tNorte\tCamp Vell", "Vallès - Norte 0-2"],
  ["Mié.\tA\tVallès\t-\tNorte\tCamp Vell", "Vallès - Norte"],
  ["2.- Vallès - Norte,", "Vallès - Norte"],
  ["4- Vallès - Norte", "Vallès - Norte"],
  ["⚽ Vallès - Norte", "Vallès - Norte"],
  ["1. 16/09/2025 21:00 Vallès - Norte", "2025-09-16T19:00 Vallès - Norte"],
  ["(76) Tue Sep/16 12:00 UTC-5 Vallès 2-1 (0-1) Norte @ Houston", "2025-09-16T17:00 Vallès - Norte 2-1"],
  ["Vallès 1-1 a.e.t. (1-1, 0-1), 3-4 pen. Norte ## replayed", "Vallès - Norte 1-1"],
  ["16/09/2025\nVallès - Norte 21'00", "2025-09-16T19:00 Vallès - Norte"],
  ["Porra Champions - Temporada 2025/26\nVallès - Norte", "Vallès - Norte"],
  ["Vallès 2-1 Norte\n(Youssef En-Nesyri 42',\n Jean-Luc 50'\n Puig 60')", "Vallès - Norte 2-1"],
  ["Vallès 2-1 Norte\n  Vallès: Roca - Puig, Mas (46' Font),", "Vallès - Norte 2-1"],
  ["Nacional (URU) v Nacional (PAR)", "Nacional (URU) - Nacional (PAR)"],
])("the line %s is read", async (line, expected) => {
  const reading = await read(line);
  expect([Object.values(outline(reading)).flat(), reading.problems]).toEqual([[expected], []]);
});

test.each([
  ["Jornada;Fecha;Hora;Local;Goles;Goles;Visitante"],
  ["Nº Jornada;Fecha partido;Hora partido;Local;Goles L;Goles V;Visitante"],
])("the header %s is read", async (header) => {
  const reading = await read(`${header}\n4;16/09/2025;21:00;Vallès;1;3;Norte`);
  expect([outline(reading), reading.problems]).toEqual([
    { "Matchday 4": ["2025-09-16T19:00 Vallès - Norte 1-3"] },
    [],
  ]);
});

test.each([
  ["Scheduled", "Vallès - Norte"],
  ["IN_PLAY", "Vallès - Norte"],
  ["En juego", "Vallès - Norte"],
  ["2nd Half", "Vallès - Norte"],
  ["Por disputar", "Vallès - Norte"],
  ["67'", "Vallès - Norte"],
  ["No finalizado", "Vallès - Norte"],
  ["Finished", "Vallès - Norte 0-0"],
  ["Ya jugado", "Vallès - Norte 0-0"],
  ["Finalitzat", "Vallès - Norte 0-0"],
  ["-", "Vallès - Norte 0-0"],
])("a row whose status is %s is read", async (status, expected) => {
  expect(await linesOf(`Home,Away,Result,Status\nVallès,Norte,0-0,${status}`)).toEqual([expected]);
});

test("each block of a table has its own header, which may name its round", async () => {
  const reading = await read(
    "Jornada 1;Local;Visitante\n;Vallès;Norte\nJornada 2;Visitante;Local\n;Süd;Vallès",
  );
  expect([outline(reading), reading.problems]).toEqual([
    { "Matchday 1": ["Vallès - Norte"], "Matchday 2": ["Vallès - Süd"] },
    [],
  ]);
});

test("a row of placeholders costs the rows below it nothing", async () => {
  const source =
    "Fecha,Local,Visitante,Resultado\n16/09/2025,Equipo 1,Equipo 2,\n17/09/2025 21:00,Süd,Azul,1-1";
  expect(await linesOf(source)).toEqual(["2025-09-17T19:00 Süd - Azul 1-1"]);
});

test("a column called Liga or Final is no round", async () => {
  const reading = await read("Jornada 3\nLiga,Local,Visitante,Final\nUCL,Vallès,Norte,no");
  expect(outline(reading)).toEqual({ "Matchday 3": ["Vallès - Norte"] });
});

test.each([
  [97, "Vallès - Norte 2-1"],
  [98, "Vallès - Norte"],
])("a table is read to its hundredth column: after %i empty ones, %s", async (count, expected) => {
  const gap = ",".repeat(count);
  expect(await linesOf(`Home,Away${gap},Result\nVallès,Norte${gap},2-1`)).toEqual([expected]);
});

test("columns of betting odds are no times", async () => {
  const { account } = await read("Home,Away,Odds 1,Odds 2\nVallès,Norte,1.36,11.00\nSüd,Azul,2.10,3.25");
  expect(account.tables).toMatchObject([{ isUnsure: false, roles: ["teamA", "teamB", null, null] }]);
});

test("the oldest football.json gives its scores and its zones", async () => {
  const scores = { score1: 1, score2: 1, score1i: 0, score2i: 1, score1et: 2, score2et: 1 };
  const match = { date: "2025-07-11", time: "21:00", timezone: "UTC+3", team1: "Vallès 🔥", team2: "Norte" };
  const json = JSON.stringify({ rounds: [{ name: "Final", matches: [{ ...match, ...scores }] }] });
  expect(await linesOf(json)).toEqual(["2025-07-11T18:00 Vallès - Norte 1-1"]);
  expect(await linesOf(json, { minutes: 120 })).toEqual(["2025-07-11T18:00 Vallès - Norte 2-1"]);
});

test.each([
  ["FINISHED", "Vallès - Norte 1-0", []],
  ["IN_PLAY", "Vallès - Norte", []],
  ["under review", "Vallès - Norte", ["unknown_status"]],
])("a score in football.json with the status %j reads as %j", async (status, line, codes) => {
  const match = { team1: "Vallès", team2: "Norte", score: { ft: [1, 0] }, status };
  const reading = await read(JSON.stringify({ matches: [match] }));
  expect(Object.values(outline(reading)).flat()).toEqual([line]);
  expect(reading.problems.map(({ code }) => code)).toEqual(codes);
});

test("fixturedownload's feed is read by its keys", async () => {
  const feed = [
    {
      RoundNumber: 2,
      DateUtc: "2025-09-30 19:00:00Z",
      HomeTeam: "Vallès",
      AwayTeam: "Norte",
      HomeTeamScore: 0,
      AwayTeamScore: 1,
    },
  ];
  expect(outline(await read(JSON.stringify(feed)))).toEqual({
    "Matchday 2": ["2025-09-30T19:00 Vallès - Norte 0-1"],
  });
});

test("football-data.org's midnight is a kick-off only for a timed match", async () => {
  const at = (home, status) => ["REGULAR_SEASON", 1, "2025-09-20T00:00:00Z", home, `${home} B`, status];
  expect(
    await linesOf(
      footballData([at("A", "TIMED"), at("C", "SCHEDULED"), at("D", "POSTPONED"), at("E", "CANCELLED")]),
    ),
  ).toEqual(["2025-09-20T00:00 A - A B", "C - C B", "D - D B postponed", "E - E B void"]);
});

test("a sheet for each jornada gives its name to its matches", async () => {
  const sheet = (name, ...teams) => ({ sheet: name, data: [["Home", "Away"], teams] });
  const file = await spreadsheet(sheet("Jornada 7", "Vallès", "Norte"), sheet("Final", "Süd", "Azul"));
  expect(outline(await read(file))).toEqual({ "Matchday 7": ["Vallès - Norte"], Final: ["Süd - Azul"] });
});

describe("what cannot be read", () => {
  const named = ({ problems }) => problems.map(({ line, code }) => `${line} ${code}`);

  test("is named by its line, and the rest is kept", async () => {
    const reading = await read(
      "Vallès - Norte 1-0\n\nwho is in?\nSüd - Azul 3-\nSur - Sur\nVallès - Norte 1-0",
    );
    expect(named(reading)).toEqual([
      "1 duplicate_match",
      "3 unreadable_line",
      "4 unreadable_line",
      "5 invalid_team",
    ]);
    expect(reading.jornadas.flatMap(({ matches }) => matches.map(lineOf))).toEqual(["Vallès - Norte 1-0"]);
  });

  test("is named by its row in a table, counting the lines inside a cell", async () => {
    const reading = await read(
      'Home,Away,Date,Result\n"Va\nllès",Norte,31/02/2026,\nSüd,,,\nSur,Azul,,three\n,,,Total',
    );
    expect(named(reading)).toEqual([
      "2 unreadable_date",
      "4 missing_team",
      "5 unreadable_score",
      "6 unreadable_line",
    ]);
  });

  test.each([
    ["unreadable_line", "Vallès - Norte\nFinal Süd - Azul 3-"],
    ["unreadable_line", "Vallès - Norte\nSüd 1 (4) - (3) 1 Azul"],
    ["unreadable_line", "Vallès - Norte\nSüd - Azul 1-0 (67')"],
    ["unreadable_line", "Vallès - Norte\nSüd - Azul (67')"],
    ["unreadable_line", "Vallès - Norte 1-0\nSüd 1-0 Azul (Min. 35')"],
    ["unreadable_line", "Vallès - Norte 1-0\nSüd - Azul (suspendido en el 35')"],
    ["date_below", "Vallès - Norte\n📅 16/09/2025\nSüd - Azul\n📅 17/09/2025"],
    ["unknown_status", "Home,Away,Result,Status\nVallès,Norte,0-0,PST\nSüd,Azul,,Later"],
    ["missing_round", "Round,Home,Away\n,Vallès,Norte\n1,Süd,Azul"],
    ["unknown_status", footballData([["FINAL", 0, "2026-05-30T18:00:00+0200", "Süd", "Azul", "DONE"]])],
  ])("is named as %s", async (code, source) => {
    expect((await read(source)).problems).toMatchObject([{ code }]);
  });

  const manyLines = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join("\n");

  test.each([
    ["no_matches", "Dear all,\nsee you on Tuesday", {}],
    ["damaged_json", '{"matches": [', {}],
    ["damaged_spreadsheet", FORMATS.xlsx.slice(0, 500), {}],
    ["damaged_calendar", "BEGIN:VCALENDAR\nBEGIN:VEVENT\nSUMMARY:A v B", {}],
    ["file_too_large", "é".repeat(MAX_FIXTURES_BYTES / 2 + 1), { megabytes: 20 }],
    ["too_many_problems", manyLines(201, () => "see you"), { limit: 200 }],
    ["too_many_matches", manyLines(6401, () => "A - B"), { limit: 6400 }],
    ["too_many_jornadas", manyLines(101, (index) => `Vallès - Club${index}`), { limit: 100 }],
    [
      "jornada_too_large",
      `Jornada 1\n${manyLines(65, (index) => `Home${index} - Away${index}`)}`,
      { limit: 64 },
    ],
  ])("as a whole is refused as %s", async (code, source, params) => {
    await expect(read(source)).rejects.toMatchObject({ code, params });
  });
});

test("any file gives its rows of cells, each with its line", async () => {
  const rows = [
    { line: 1, cells: ["Name", "Pick"] },
    { line: 3, cells: ["Puig, Ana", "=1+1"] },
  ];
  expect(await readRows("Name;Pick\n\nPuig, Ana;=1+1", 100)).toEqual([{ name: "", rows }]);
  const file = await spreadsheet({ sheet: "Picks", data: [rows[0].cells, [], rows[1].cells] });
  expect(await readRows(file, 100_000)).toEqual([{ name: "Picks", rows }]);
});

test.each([
  ["Resultado (descanso);Resultado (final)", "1-0;3-2"],
  ["Resultado (Ana);Resultado (real)", "1-0;3-2"],
  ["Home goals (HT);Away goals (HT);Home goals (FT);Away goals (FT)", "1;0;3;2"],
  ["Score (Home-Away)", "3-2"],
  ["Resultado (sin penaltis)", "3-2"],
  ["FT (HT)", "3-2 (1-0)"],
])("of the columns %j only the result is read", async (header, cells) => {
  expect(await linesOf(`Local;Visitante;${header}\nVallès;Norte;${cells}`)).toEqual(["Vallès - Norte 3-2"]);
});

test.each([
  ["Vallès 1-1 Norte (penaltis 4-3)", "Vallès - Norte 1-1"],
  ["Vallès 1-1 Norte (pen. 4-5)", "Vallès - Norte 1-1"],
  ["Vallès 2-1 Norte (0-1)", "Vallès - Norte 2-1"],
  ["Vallès 2-1 Norte FT", "Vallès - Norte 2-1"],
  ["Vallès 2-1 Norte (prórroga)", "Vallès - Norte 2-1"],
  ["Vallès 1-0 Norte (suspendido)", "Vallès - Norte postponed"],
  ["Vallès v Norte 2-1 @ Camp Vell (agg. 3-2)", "Vallès - Norte 2-1"],
  ["Süd 04-1. FC Azul 2-1", "Süd 04 - 1. FC Azul 2-1"],
  ["16/09/25, 21:00 - Vallès 2 : 1 Norte", "2025-09-16T19:00 Vallès - Norte 2-1"],
  ["Vallès 2-1 Norte PR", "Vallès - Norte PR 2-1"],
])("%j is read as %j", async (line, match) => {
  expect(await linesOf(line, { minutes: 120 })).toEqual([match]);
});

test.each([
  "Vallès 2-1 Norte (descanso 0-1)",
  "Vallès 2-1 Norte (global 7-6)",
  "Vallès 2-1 Norte ida 1-0",
  "Vallès 1-0 Norte (descanso)",
  "Vallès 0-0 Norte en juego",
  "Vallès 1-1 Norte HT",
  "Vallès - Norte aplazado al 25/11/2025",
  "Vallès - Norte 21h (TV)",
  "Vallès - Norte @ Camp Vell 3-1",
])("%j is named rather than misread", async (line) => {
  const reading = await read(`Süd - Azul\n${line}`);
  expect(outline(reading)).toEqual({ "Matchday 1": ["Süd - Azul"] });
  expect(reading.problems).toMatchObject([{ code: "unreadable_line", line: 2 }]);
});
