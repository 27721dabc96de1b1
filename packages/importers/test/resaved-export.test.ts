import { expect, test } from "vitest";
import { read, spreadsheet } from "./samples";

const EXPORT = `\ufeffJornada,Tipus,Data límit,Data,Local,Visitant,Gols local,Gols visitant,Estat
Jornada 1,Fase de Liga,2026-09-16T18:00Z,2026-09-16T19:00Z,Vallès,1860,2,0,
Jornada 1,Fase de Liga,2026-09-16T18:00Z,,'=Süd,Castellà,,,Ajornat
2,Final,2027-05-29T18:00:30Z,2027-05-29T19:00Z,Norte,Süd 04,0,1,Anul·lat
`;

/** LibreOffice makes numbers of what it can, keeps an apostrophe, and names the sheet after the file. */
function asSheet(csv) {
  const cellOf = (text) => (/^\d+$/.test(text) ? Number(text) : text || null);
  return spreadsheet({
    sheet: "quiniela-resultats",
    data: csv
      .trim()
      .split("\n")
      .map((line) => line.split(",").map(cellOf)),
  });
}

/** It takes a file for Windows-1252 unless it is told otherwise. */
const MISREAD = Buffer.from(EXPORT).toString("latin1");

test.each([
  ["as CSV", () => Buffer.from(EXPORT.slice(1).replace("'=", "="))],
  [
    "as CSV in Windows-1252, with semicolons",
    () => Buffer.from(EXPORT.slice(1).replaceAll(",", ";"), "latin1"),
  ],
  ["as xlsx", () => asSheet(EXPORT)],
  ["as CSV, after opening it in the wrong encoding", () => Buffer.from(MISREAD)],
  ["as xlsx, after opening it in the wrong encoding", () => asSheet(MISREAD)],
])("an export that LibreOffice has saved again %s is the same season", async (_how, save) => {
  const reading = await read(await save());
  expect(reading).toEqual(await read(Buffer.from(EXPORT)));
  expect(reading.jornadas[0]).toMatchObject({
    name: "Jornada 1",
    date: "2026-09-16T18:00:00.000Z",
    matches: [
      { teamA: "Vallès", teamB: "1860" },
      { teamA: "=Süd", teamB: "Castellà" },
    ],
  });
});
