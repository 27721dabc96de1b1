import { describe, expect, test } from "vitest";
import writeXlsxFile from "write-excel-file/node";
import { readPicks } from "../src/picks";

const workbook = (sheets) =>
  writeXlsxFile(Object.entries(sheets).map(([sheet, data]) => ({ sheet, data }))).toBuffer();
const linesOf = ({ matches, players }) =>
  matches
    .flatMap(({ teamA, teamB, picks }) =>
      [...picks].map(([index, pick]) => `${players[index].firstName} ${teamA}-${teamB} ${pick}`),
    )
    .sort();
const expected = (a, b, c, d) => [
  `Nora Alba-Brisa ${a}`,
  `Nora Cumbre-Duna ${b}`,
  `Teo Alba-Brisa ${c}`,
  `Teo Cumbre-Duna ${d}`,
];
const SCORES = expected("2-1", "0-0", "1-1", "0-3");
const SIGNS = expected("1", "X", "X", "2");
const form = (header) => `${header}\n2027-06-10 10:00,Nora,2-1,0-0\n2027-06-10 11:00,Teo,1-1,0-3`;
const chat = (nora, teo) => `${nora}Alba 2-1 Brisa\nCumbre 0-0 Duna\n${teo}Alba 1-1 Brisa\nCumbre 0-3 Duna`;
const ownSheet = (header, ...picks) => [
  header,
  [1, "Alba", "Brisa", ...picks[0]],
  [2, "Cumbre", "Duna", ...picks[1]],
];
const NUMBERED = ["Match Number", "Home", "Away", "Result"];
const BESIDE_RESULT = ["Nº", "Local", "Visitante", "Resultado", "Mi pronóstico", "Puntos"];

// biome-ignore format: a table
const WITH_SCORES = {
  "numbered questions": form("Timestamp,Name,1) Alba vs Brisa,P02. Cumbre vs Duna"),
  "flags and times": form("Marca temporal,Nombre y apellidos,🇪🇸 Alba - Brisa 🇧🇷 (18:00),Partido 2: Cumbre 🆚 Duna"),
  "questions in words": form("Marca de temps,Com et dius?,Resultat Alba - Brisa?,Grup A - Cumbre vs. Duna"),
  "a grid": form("Timestamp,Your name,Matchday 1 [Alba v Brisa],Matchday 1 [Cumbre v Duna]"),
  "dated questions": form("Timestamp,Name,11/06 18:00 Alba - Brisa,2. Cumbre - Duna | 11 jun"),
  "a downloaded form with addresses": `"Marca temporal","Nombre de usuario","Tu nombre","Alba - Brisa","Cumbre - Duna","Comentarios"
"2027/06/10 10:00:05 a. m. CET","n@example.com","Nora","2 - 1","0 a 0","¡Suerte!"
"2027/06/10 1:00:05 p. m. CET","t@example.com","Teo","1:1","0-3",""`,
  "a question for each side": "Timestamp,Name,Alba - Brisa [Alba],Alba - Brisa [Brisa],Cumbre - Duna [Cumbre],Cumbre - Duna [Duna]\n6/10/2027 10:00:00,Nora,2,1,0,0\n6/10/2027 11:00:00,Teo,1,1,0,3",
  "a question for the sign and one for the score": "Name,Alba - Brisa (1X2),Alba - Brisa (score),Cumbre - Duna (1X2),Cumbre - Duna (score)\nNora,1,2-1,X,0-0\nTeo,X,1-1,2,0-3",
  "a database's names": "usuario,equipo_local,equipo_visitante,goles_local,goles_visitante\nNora,Alba,Brisa,2,1\nTeo,Alba,Brisa,1,1\nNora,Cumbre,Duna,0,0\nTeo,Cumbre,Duna,0,3",
  "a sheet for each player": await workbook({ Nora: ownSheet(NUMBERED, [2, 1], [0, 0]), Teo: ownSheet(NUMBERED, [1, 1], [0, 3]) }),
  "players' sheets beside the results": await workbook({
    Resultados: ownSheet(NUMBERED, [5, 5], [5, 5]),
    "Porra de Nora": ownSheet(BESIDE_RESULT, ["5-5", "2-1", 0], ["5-5", "0-0", 1]),
    Hoja3: [["Nombre:", "Teo"], ...ownSheet(BESIDE_RESULT, ["5-5", "1-1", 1], ["5-5", "0-3", 0])],
  }),
  "a sign beside the score": "Partido,Nora,Teo\nAlba-Brisa,1|2-1,X|1-1\nCumbre-Duna,X|0-0,2|0-3",
  "a winner beside the score": "Partit;Nora;Teo\nAlba - Brisa;Guanya Alba 2-1;1-1 (empat)\nCumbre - Duna;Cumbre 0-0 Duna;0-3 Duna",
  "teams on two lines": await workbook({ Sheet: [[null, "Alba\nBrisa\n2:0", "Cumbre\nvs\nDuna"], ["Nora", "2:1", "0:0"], ["Teo", "1:1", "0:3"]] }),
  "teams on two rows": "Jugador,Alba,Cumbre\n,Brisa,Duna\nNora,2-1,0-0\nTeo,1-1,0-3",
  "points beside each pick": ",Nora,,Teo,\nPartit,Pronòstic,Punts,Pronòstic,Punts\nAlba - Brisa,2-1,8,1-1,0\nCumbre - Duna,0-0,8,0-3,0",
  "goals and points under each player": "Porra\nLocal,Visitante,Resultado,Nora,,,Teo,,\n,,,L,V,Pts,L,V,Pts\nAlba,Brisa,5-5,2,1,8,1,1,0\nCumbre,Duna,,0,0,8,0,3,0",
  "points under each match": ",Alba - Brisa,,Cumbre - Duna,\nPlayer,Pick,Points,Pick,Points\nNora,2-1,8,0-0,1\nTeo,1-1,0,0-3,2",
  "a chat, copied": chat("[10/6/27, 10:00] Nora: ", "[10/6/27, 11:00] Teo: "),
  "an iPhone's export": chat("\u200e[10/6/27, 10:00:05] ~\u202fNora 🌻: ", "[10/6/27, 11:00:41] Teo: Mis pronósticos:\n"),
  "Android's export": chat("6/10/27, 9:58\u202fAM - Teo added Nora\n6/10/27, 10:00\u202fAM - Nora: ", "10/6/27 1:00 p. m. - Teo: *Jornada 1*\n"),
  "the web's copy": "[10:00, 10/6/2027] Nora: Alba 2-1 Brisa, Cumbre 0-0 Duna\n[11:00, 10/6/2027] Teo: 1) Alba - Brisa: 1-1\n2) Cumbre 0 - 3 Duna 🔥 <S'ha editat aquest missatge>",
  Telegram: chat("Nora, [10/6/27 10:00]\n", "\nTeo, [10.06.2027 11:00]\n"),
  "names with no times": chat("Nora:\n", "Teo: "),
};

// biome-ignore format: a table
const WITH_SIGNS = {
  "L, E, V in a list": "participant,local,visitor,pick\nNora,Alba,Brisa,L\nNora,Cumbre,Duna,E\nTeo,Alba,Brisa,X\nTeo,Cumbre,Duna,2",
  "H, D, A beside a number": "Game no,Home,Away,Nora,Teo\n1,Alba,Brisa,H,D\n2,Cumbre,Duna,d,A",
  "a form's words": "Nom,Alba - Brisa,Cumbre - Duna\nNora,Local,Empat\nTeo,X (Empat),Visitant",
  "a form's winners": "Marca temporal,Nombre,¿Quién gana? Alba vs Brisa,¿Quién gana? Cumbre vs Duna\n10/06/2027 10:00:00,Nora,Alba,Empate\n10/06/2027 11:00:00,Teo,Empate,Gana Duna",
  "a chat": "[10/6, 10:00] Nora: Alba - Brisa 1\nCumbre - Duna: X\n[10/6, 11:00] Teo: Alba-Brisa x\nCumbre vs Duna -> 2",
};

describe.each([
  ["score", WITH_SCORES, SCORES],
  ["outcome", WITH_SIGNS, SIGNS],
])("picks of a %s", (shape, sources, lines) => {
  test.each(Object.entries(sources))("%s", async (_name, source) => {
    const reading = await readPicks(source, { shape });
    expect([linesOf(reading), reading.problems]).toEqual([lines, []]);
    expect(reading.account?.tables.filter(({ isUnsure }) => isUnsure) ?? []).toEqual([]);
    expect(linesOf(await readPicks(source))).toEqual(lines);
  });
});

test("a sign beside a score counts in a season of 1X2, and one that contradicts it in neither", async () => {
  const both = WITH_SCORES["a sign beside the score"];
  expect(linesOf(await readPicks(both, { shape: "outcome" }))).toEqual(SIGNS);
  const { problems } = await readPicks("Match,Nora,Teo\nAlba - Brisa,2|2-1,Brisa 2-1\nCumbre - Duna,0-0,0-3");
  expect(problems.map(({ code }) => code)).toEqual(["unreadable_pick", "unreadable_pick"]);
});

// biome-ignore format: a table
test.each([
  ["a form", "Timestamp,Name,Alba vs Brisa,Cumbre vs Duna\n2027-06-09 10:00,Nora,2-1,0-0\n2027-06-10 11:00,Nora,0-1,0-0"],
  ["a form, newest first", "Marca temporal,Nombre,Alba - Brisa,Cumbre - Duna\n1/06/2027 9:00:00,nora,0-1,\n31/05/2027 22:00:00,Nora,2-1,0-0"],
  ["a form whose months come first", "Timestamp,Name,Alba - Brisa,Cumbre - Duna\n5/12/2027 9:00:00,Nora,2-1,0-0\n6/1/2027 9:00:00,Nora,0-1,"],
  ["a chat", "[9/6/27, 10:00] Nora: Alba 2-1 Brisa\nCumbre 0-0 Duna\n[10/6/27, 11:00] Nora: Alba 0-1 Brisa"],
])("the later answer counts in %s, with a notice", async (_name, source) => {
  const reading = await readPicks(source);
  expect(linesOf(reading)).toEqual(["Nora Alba-Brisa 0-1", "Nora Cumbre-Duna 0-0"]);
  expect(reading).toMatchObject({ problems: [], notices: [{ code: "answered_again", text: "Nora" }] });
});

test("a chat's other lines are listed, as a loss if they have a score", async () => {
  const { players, notices, problems } = await readPicks(
    "[10/6/27, 10:00] Nora: Alba 2-1 Brisa\n[10/6/27, 10:01] Pau: ¡Suerte!\n[10/6/27, 10:02] Teo: 1-1\nPau: Alba 0-0 Brisa",
  );
  expect(players).toHaveLength(1);
  expect([...notices, ...problems].map(({ line, code }) => `${line} ${code}`)).toEqual([
    "2 unused_line",
    "3 unreadable_match",
    "4 unreadable_match",
  ]);
});

describe("the organiser is asked", () => {
  test.each([
    [
      "an unknown title over the names",
      "colega,local,visitante,goles_local,goles_visitante\nNora,Alba,Brisa,2,1",
    ],
    ["a result beside another score", "Name,Match,Result,Said\nNora,Alba - Brisa,5-5,2-1"],
    ["an unknown title in a header of two rows", ",Nora,\nDuel,Pronòstic,Punts\nAlba - Brisa,2-1,8"],
    ["no header", "Nora,Alba - Brisa,2-1"],
  ])("to confirm the guess for %s", async (_name, source) => {
    const reading = await readPicks(source);
    expect([linesOf(reading), reading.account.tables[0].isUnsure]).toEqual([[SCORES[0]], true]);
  });

  test("about a table with unknown titles, and the answer serves the next file", async () => {
    const { code, account } = await readPicks("Wer,Heim,Gast,T1,T2\nNora,Alba,Brisa,2,1").catch(
      (error) => error,
    );
    expect([code, account.tables[0].rows[0]]).toEqual(["no_picks", ["Wer", "Heim", "Gast", "T1", "T2"]]);
    const layouts = {
      [account.tables[0].key]: { roles: ["name", "teamA", "teamB", "goalsA", "goalsB"], hasHeader: true },
    };
    const reading = await readPicks("WER;Heim;Gast;T1;T2\nTeo;Cumbre;Duna;0;3", { layouts });
    expect([linesOf(reading), reading.account.tables[0].isUnsure]).toEqual([[SCORES[3]], false]);
  });
});
