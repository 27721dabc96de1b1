import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { leftOutColumns } from "../src";
import { outline, read, spreadsheet } from "./samples";

const inUtc = (source, options) => read(source, { zone: "UTC", ...options });
const linesOf = (reading) => Object.values(outline(reading)).flat();
const sheet = (name, ...rows) => ({ sheet: name, data: rows.map((row) => row.split(",")) });
const isSure = ({ account }) => account.tables.every(({ isUnsure }) => !isUnsure);

const PLAYED = ["2026-08-15T18:00 Alba - Brisa 2-1", "2026-08-15T21:00 Cumbre - Duna 0-0"];

/** Two played matches, with `H`, `A`, `h`, `a`, `D` and `T` in a row for their teams, goals, date and time. */
function table(header, row) {
  const fill = (cells) => row.replace(/\b[HAhaDT]\b/g, (mark) => cells[mark]);
  return [
    header,
    fill({ H: "Alba", A: "Brisa", h: 2, a: 1, D: "2026-08-15", T: "18:00" }),
    fill({ H: "Cumbre", A: "Duna", h: 0, a: 0, D: "2026-08-15", T: "21:00" }),
  ].join("\n");
}

describe("a table is read with no question", () => {
  test.each([
    ["Round,Date,Home,Away,Result,", "1,D T,H,A,h,a"],
    ["Jornada;Fecha;Local;Resultado;;Visitante", "1;D T;H;h;a;A"],
    ["Jornada;Data;Local;Resultat;;;Visitant", "1;D T;H;h;-;a;A"],
    ["Fuera,Gol,Gol,Casa,Fecha", "A,a,h,H,D T"],
    ["Date,Home,Away,Score,Score", "D T,H,A,h,a"],
    ["Fecha,Local,Goles,,Visita", "D T,H,h,a,A"],
    ["fecha,hora,equipo_local,equipo_visitante,goles_local,goles_visitante", "D,T,H,A,h,a"],
    ["Kickoff,Country 1,Country 2,actual_score", "D T,H,A,h-a"],
    ["match_date,home_team_name,away_team_name,actual_home_score,actual_away_score", "D T,H,A,h,a"],
    ["Dia,Hora,Amfitrió,Visitant,Marcador final", "D,T,H,A,h-a"],
    ["Fecha,Hora,Local,Visitante,Resultado", "D,T,H 🇪🇸,🏴󠁧󠁢󠁥󠁮󠁧󠁿 A ⚽,h-a ✅"],
    ["Date,Time,Time (UTC),Home,Away,Result", "D,T,,H,A,h-a"],
    ["Pos,Equip,J,Pts,,Data,Local,Visitant,Resultat", "1,H,7,9,,D T,H,A,h-a"],
    ["Date,Home,Away,Result,Pos,Team,Wk,Pts", "D T,H,A,h-a,1,H,7,9"],
    ["Fecha,Local,Visitante,Resultado,,Jugador,Jornada,Puntos", "D T,H,A,h-a,,Nora,7,9"],
  ])("under %s", async (header, row) => {
    const reading = await inUtc(table(header, row));
    expect([outline(reading), reading.problems, isSure(reading)]).toEqual([
      { "Matchday 1": PLAYED },
      [],
      true,
    ]);
  });

  test("with a league table alongside, which is named and lends nothing", async () => {
    const reading = await inUtc(`Fecha,Hora,Jor.,Casa,Gol,Gol,Fuera,,Pos,Equipo,J,Pts
2026-06-11,18:00,J1,Alba,2,0,Brisa,,1,Alba,2,6
2026-06-11,21:00,J1,Cumbre,1,1,Duna,,2,Duna,2,4
2026-06-16,18:00,J2,Alba,1,0,Cumbre,,3,Cumbre,2,1
2026-06-16,21:00,J2,Brisa,0,3,Duna,,4,Brisa,2,0
,,,,,,,,5,Faro,2,0`);
    expect([outline(reading), reading.problems]).toEqual([
      {
        "Matchday 1": ["2026-06-11T18:00 Alba - Brisa 2-0", "2026-06-11T21:00 Cumbre - Duna 1-1"],
        "Matchday 2": ["2026-06-16T18:00 Alba - Cumbre 1-0", "2026-06-16T21:00 Brisa - Duna 0-3"],
      },
      [],
    ]);
    expect(reading.account.tables.map(leftOutColumns)).toEqual([["Pos", "Equipo", "J", "Pts"]]);
  });

  test("with a matchday beside another, each under its heading", async () => {
    const header = "Local,Visitant,Resultat,,Local,Visitant,Resultat";
    const text = `Jornada 1,,,,Jornada 2\n${header}\nAlba,Brisa,,,Brisa,Duna,2-0\nJornada 3,,,,Jornada 4\n${header}\nDuna,Alba,,,Faro,Alba,`;
    expect(outline(await inUtc(text))).toEqual({
      "Matchday 1": ["Alba - Brisa"],
      "Matchday 3": ["Duna - Alba"],
      "Matchday 2": ["Brisa - Duna 2-0"],
      "Matchday 4": ["Faro - Alba"],
    });
  });

  test("in the zone of its filled times, and not of an empty column", async () => {
    const { questions } = await read(table("Date,Time,Time (UTC),Home,Away", "D,T,,H,A"), {
      zone: undefined,
    });
    expect(questions).toMatchObject([{ code: "zone" }]);
  });
});

describe("a table is asked about", () => {
  test.each([
    ["Quan,Uns,Altres,Acta", "D T,H,A,h-a"],
    ["When,Kick,Us,For,Against,Them", "D,T,H,h,a,A"],
    ["Cuándo,Unos,Otros,Acta,Campo", "D T,H,A,h-a,Camp Vell"],
    ["Fecha,Partido,,,", "D T,H,h,a,A"],
    ["Date,Starts at,Home,Away,Result", "D,T,H,A,h-a"],
    ["Date,Home,GF,,Away", "D T,H,h,a,A"],
    ["Fecha,Día,Local,Rival,Resultado", "1,D T,H,A,h-a"],
    ["Fecha,Equipo,Local,Visitante,Equipo", "D T,H,h,a,A"],
  ])("under %s, and read as it looks meanwhile", async (header, row) => {
    const reading = await inUtc(table(header, row));
    expect([linesOf(reading), reading.problems, isSure(reading)]).toEqual([PLAYED, [], false]);
  });

  test.each(["Resultado (Ana)", "Resultat (descans)", "Score [Teo]", "Nora"])(
    "if its only scores are under %s, which are no results until the organiser says so",
    async (title) => {
      const text = `Local,Visitante,${title}\nAlba,Brisa,2-1`;
      const reading = await inUtc(text);
      expect([linesOf(reading), isSure(reading)]).toEqual([["Alba - Brisa"], false]);
      const layouts = {
        [reading.account.tables[0].key]: { roles: ["teamA", "teamB", "result"], hasHeader: true },
      };
      const answered = await inUtc(text.toUpperCase(), { layouts });
      expect([linesOf(answered), isSure(answered)]).toEqual([["ALBA - BRISA 2-1"], true]);
    },
  );

  test("if it has no header and three names on a row", async () => {
    const text = "Camp Vell\tAlba\tBrisa\t2-1\nPrat Nou\tCumbre\tDuna\t0-0";
    const [view] = (await inUtc(text)).account.tables;
    expect(view).toMatchObject({ isUnsure: true, hasHeader: false });
    const layouts = { [view.key]: { roles: [null, "teamA", "teamB", "result"], hasHeader: false } };
    expect(linesOf(await inUtc(text, { layouts }))).toEqual(["Alba - Brisa 2-1", "Cumbre - Duna 0-0"]);
  });

  test("if a ground follows the score of a row with no header", async () => {
    const reading = await inUtc("Alba\tBrisa\t2-1\tCamp Vell");
    expect([linesOf(reading), isSure(reading)]).toEqual([["Alba - Brisa 2-1"], false]);
  });

  test("in a short refusal, if one column fails on every row", async () => {
    const rows = Array.from({ length: 1900 }, (_, index) => `Home${index},Away${index},soon`);
    const refusal = await inUtc(["Home,Away,Date", ...rows].join("\n")).catch((error) => error);
    expect(refusal).toMatchObject({ code: "too_many_problems", account: { tables: [{ isUnsure: true }] } });
    expect(refusal.problems).toHaveLength(5);
  });

  test("in a refusal that shows its headers, if it has no teams", async () => {
    await expect(inUtc("Jugador,Punts\nNora,8\nTeo,3")).rejects.toMatchObject({
      code: "no_matches",
      account: {
        tables: [
          {
            rows: [
              ["Jugador", "Punts"],
              ["Nora", "8"],
              ["Teo", "3"],
            ],
          },
        ],
      },
    });
  });
});

describe("a workbook", () => {
  const groups = sheet(
    "Grupos",
    "Jornada,Fecha,Hora,Local,Visita",
    "J1,2027-06-11,18:00,Alba,Brisa",
    "J1,2027-06-11,21:00,Cumbre,Duna",
  );
  const usesOf = ({ account }) => account.sheets.map(({ use }) => use);

  test.each([
    [["Fecha,Partido", "2027-07-11 21:00,Alba - Duna"], true],
    [["Quan,Uns,Altres", "2027-07-11 21:00,Alba,Duna"], false],
    [["2027-07-11 21:00 Alba v Duna"], true],
  ])("has its sheet %j read too", async (rows, sure) => {
    const reading = await inUtc(await spreadsheet(groups, sheet("Final", ...rows)));
    expect(linesOf(reading).slice(2)).toEqual(["2027-07-11T21:00 Alba - Duna"]);
    expect([usesOf(reading), isSure(reading)]).toEqual([["read", "read"], sure]);
  });

  test("names the sheets that it leaves out, and reads one that is asked for", async () => {
    const files = unzipSync(
      await spreadsheet(
        groups,
        sheet("Final", "Partido,Local,Visita,Resultado"),
        sheet("Pagos", "Nombre,Apellido,Pagado el", "Nora,Puig,2027-06-01"),
        sheet("Nora", "Jornada,Local,Visita,Resultado", "J1,Alba,Brisa,2-1"),
        sheet("Old", "Home,Away", "Faro,Greda"),
      ),
    );
    const workbook = strFromU8(files["xl/workbook.xml"]).replace(' name="Old"', '$& state="hidden"');
    const file = zipSync({ ...files, "xl/workbook.xml": strToU8(workbook) });
    const reading = await inUtc(file);
    expect([usesOf(reading), linesOf(reading).length]).toEqual([
      ["read", "unread", "unread", "repeated", "hidden"],
      2,
    ]);
    expect(linesOf(await inUtc(file, { sheets: { Grupos: false } }))).toEqual(["Alba - Brisa 2-1"]);
  });

  test("says in which sheet a problem is", async () => {
    const file = await spreadsheet(groups, sheet("Final", "Home,Away,Result", "Alba,Duna,soon"));
    expect((await inUtc(file)).problems).toMatchObject([{ sheet: "Final", line: 2 }]);
  });
});

test.each([
  ["PDF", Buffer.from("%PDF-1.7\nAlba - Brisa")],
  ["XLS/DOC", Buffer.from("d0cf11e0a1b11ae1", "hex")],
  ["PNG", Buffer.from("89504e470d0a1a0a", "hex")],
  ["HTML", "<!DOCTYPE html>\n<p>Alba - Brisa</p>"],
  ["HTML", "<table>\n<tr><td>Alba - Brisa"],
  ["XML", '<?xml version="1.0"?><match>Alba - Brisa</match>'],
  ["OpenDocument (ODS/ODT)", zipSync({ "content.xml": new Uint8Array(1) })],
  ["Word (DOCX)", zipSync({ "word/document.xml": new Uint8Array(1) })],
  ["ZIP", zipSync({ "fixtures.csv": new Uint8Array(1) })],
])("a file in %s is refused by that name", async (name, source) => {
  await expect(read(source)).rejects.toMatchObject({ code: "unread_format", params: { name } });
});
