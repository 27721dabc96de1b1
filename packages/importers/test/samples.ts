import writeXlsxFile from "write-excel-file/node";
import { readFixtures } from "../src";

export const NOW = Date.parse("2025-09-01T00:00:00Z");

export function read(source, options = {}) {
  return readFixtures(source, { minutes: 90, language: "en", zone: "Europe/Madrid", now: NOW, ...options });
}

/** A match on one line, with a `?` after a doubtful score. */
export function lineOf({ teamA, teamB, kickoff, result, isDoubtful, status }) {
  const score = result && `${result.teamA}-${result.teamB}${isDoubtful ? "?" : ""}`;
  return [kickoff?.slice(0, 16), `${teamA} - ${teamB}`, score, status].filter(Boolean).join(" ");
}

export function outline({ jornadas }) {
  return Object.fromEntries(jornadas.map(({ name, matches }) => [name, matches.map(lineOf)]));
}

export async function spreadsheet(...sheets) {
  return new Uint8Array(await writeXlsxFile(sheets).toBuffer());
}

/** What each of `FORMATS` says. */
export const CUP = {
  "Matchday 1": ["2025-09-16T16:45 Vallès - Norte 0-3", "2025-09-16T16:45 Süd 04 - Porto/Azul 2-2"],
  "Round of 16 (first leg)": ["2026-03-10T20:00 Vallès - Norte 1-0"],
  "Round of 16 (second leg)": ["2026-03-17T20:00 Norte - Vallès 1-0"],
  Final: ["2026-05-30T16:00 Norte - Süd 04"],
};

const NEWEST_TXT = `= Copa 2025/26

# Matches 6

▪ League, Matchday 1
  Tue Sep 16 2025
    18:45  Vallès (ESP)  v Norte (POR)       0-3 (0-2)
           Süd 04 (GER) v Porto/Azul (POR)   2-2 (1-1)
             (Maier 12', 80'; Silva 30', 90+1')

▪ Finals, Round of 16
  Tue Mar 10 2026
    21:00  Vallès (ESP)  v Norte (POR)       1-0 (0-0)
           N.N.          v N.N.
  Tue Mar 17
    21:00  Norte (POR)   v Vallès (ESP)      4-3 pen. 2-1 a.e.t. (1-0, 0-0)

▪ Finals, Final
  Sat May 30
    18:00  Norte (POR)   v Süd 04 (GER)
`;

const OLDEST_TXT = `= Copa 2025/26
== League
Matchday 1
[Tue Sep/16]
  18.45  Vallès (ESP)   0-3 (0-2)  Norte (POR)
         Süd 04 (GER)   2-2 (1-1)  Porto/Azul (POR)
== Finals
Round of 16
[Tue Mar/10]
  21.00  Vallès (ESP)   1-0 (0-0)  Norte (POR)
  N.N.                  -  N.N.
[Tue Mar/17]
  21.00  Norte (POR)    2-1 aet (1-0, 0-0) 4-3 pen  Vallès (ESP)
Final
[Sat May/30]
  18.00  Norte (POR)    -  Süd 04 (GER)
`.replaceAll("\n", "\r\n");

const FOOTBALL_JSON = {
  name: "Copa 2025/26",
  matches: [
    ["League, Matchday 1", "2025-09-16", "18:45", "Vallès (ESP)", "Norte (POR)", { ht: [0, 2], ft: [0, 3] }],
    ["League, Matchday 1", "2025-09-16", "18:45", "Süd 04 (GER)", "Porto/Azul (POR)", { ft: [2, 2] }],
    ["Finals, Round of 16", "2026-03-10", "21:00", "Vallès (ESP)", "Norte (POR)", { ft: [1, 0] }],
    [
      "Finals, Round of 16",
      "2026-03-17",
      "21:00",
      "Norte (POR)",
      "Vallès (ESP)",
      { ft: [1, 0], et: [2, 1], p: [4, 4] },
    ],
    ["Finals, Final", "2026-05-30", "18:00", "Norte (POR)", "Süd 04 (GER)", {}],
  ].map(([round, date, time, team1, team2, score]) => ({ round, date, time, team1, team2, score })),
};

const goals = (home, away) => ({ home, away });

export function footballData(rows) {
  const matches = rows.map(([stage, matchday, utcDate, home, away, status, score]) => ({
    stage,
    matchday,
    utcDate,
    status,
    homeTeam: { name: home },
    awayTeam: { name: away },
    score: { duration: "REGULAR", fullTime: goals(null, null), ...score },
  }));
  return JSON.stringify({ matches });
}

const SHOOT_OUT = {
  duration: "PENALTY_SHOOTOUT",
  fullTime: goals(6, 4),
  regularTime: goals(1, 0),
  extraTime: goals(1, 1),
  penalties: null,
};

const FOOTBALL_DATA = footballData([
  ["LEAGUE_STAGE", 1, "2025-09-16T16:45:00Z", "Vallès", "Norte", "FINISHED", { fullTime: goals(0, 3) }],
  ["LEAGUE_STAGE", 1, "2025-09-16T16:45:00Z", "Süd 04", "Porto/Azul", "FINISHED", { fullTime: goals(2, 2) }],
  ["LAST_16", 1, "2026-03-10T20:00:00Z", "Vallès", "Norte", "FINISHED", { fullTime: goals(1, 0) }],
  ["LAST_16", 1, "2026-03-10T20:00:00Z", "Porto/Azul", null, "TIMED"],
  ["LAST_16", 2, "2026-03-17T20:00:00Z", "Norte", "Vallès", "FINISHED", SHOOT_OUT],
  ["FINAL", 0, "2026-05-30T16:00:00Z", "Norte", "Süd 04", "IN_PLAY", { fullTime: goals(1, 0) }],
]);

export const CSV = `Jornada,Fecha,Hora,Local,Visitante,Resultado
1,16/09/2025,18:45,Vallès,Norte,0 - 3
1,16/09/2025,18:45,Süd 04,Porto/Azul,2 - 2
R16 Game 1,10/03/2026,21:00,Vallès,Norte,1 - 0
R16 Game 2,17/03/2026,21:00,Norte,Vallès,2-1 aet (1-0)
Final,30/05/2026,18:00,Norte,Süd 04,
`;

const PLAIN_LINES = `Jornada 1
dimarts 16 de setembre de 2025, 18.45h
Vallès - Norte 0-3
Süd 04 2-2 Porto/Azul

Vuitens (anada)
10/03 21:00 Vallès vs Norte 1:0
Octavos - vuelta
17 mar 9pm Norte - Vallès 2-1 pr. (1-0)
Final: Norte - Süd 04 30/05/2026 18:00`;

const cellsOf = (csv) =>
  csv
    .trim()
    .split("\n")
    .map((line) => line.split(","));
const dateCell = (text) => ({
  value: new Date(`${text.split("/").reverse().join("-")}T00:00Z`),
  type: Date,
  format: "dd/mm/yyyy",
});

export const FORMATS = {
  "the newest Football.TXT": NEWEST_TXT,
  "the earlier Football.TXT": NEWEST_TXT.replaceAll("▪", "»")
    .replace(/(Sep|Mar|May) /g, "$1/")
    .replace(/(\d):/g, "$1."),
  "the oldest Football.TXT": OLDEST_TXT,
  "football.json": JSON.stringify(FOOTBALL_JSON),
  "football-data.org": FOOTBALL_DATA,
  CSV,
  "cells with no header": cellsOf(CSV)
    .slice(1)
    .map((cells) => cells.join("\t"))
    .join("\n"),
  "plain lines": PLAIN_LINES,
  xlsx: await spreadsheet(
    { sheet: "Notes", data: [["Entry fee", 5]] },
    {
      sheet: "Copa",
      data: [
        ["Copa"],
        [],
        ...cellsOf(CSV).map((cells) => cells.map((cell) => (/^\d\d\//.test(cell) ? dateCell(cell) : cell))),
      ],
    },
  ),
};

export function calendar(events, zones = "") {
  const body = events.map((event) => `BEGIN:VEVENT\n${event}\nEND:VEVENT\n`).join("");
  return `BEGIN:VCALENDAR\nVERSION:2.0\nPRODID:-//Example//EN\n${zones}${body}END:VCALENDAR\n`.replaceAll(
    "\n",
    "\r\n",
  );
}

export const CALENDAR = calendar([
  "UID:1@example.com\nDTSTAMP:20270101T000000Z\nDTSTART:20270611T190000Z\nSUMMARY:Alba v Brisa",
]);
