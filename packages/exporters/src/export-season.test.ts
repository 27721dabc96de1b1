import { readFixtures } from "@quiniela/importers";
import { readPicks } from "@quiniela/importers/picks";
import { readRows } from "@quiniela/importers/rows";
import { createSheet } from "@quiniela/scoring-engine";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { exportSeason } from "./export-season";

const NAMES = [
  "=1+1",
  "'=quoted",
  "-2",
  "@sum",
  "+34",
  "O'Neill",
  'A "B", C; D',
  "Núria 🏆",
  "<img src=x>",
  "007",
];
const members = NAMES.map((firstName, index) => ({ id: `p${index}`, firstName, lastName: "" }));
const match = { id: "m1", teamA: "=Barça", teamB: "Inter", result: { teamA: 2, teamB: 1 } };
const jornada = { name: "=Boxing Day", type: "Final", date: "2026-12-26T15:00:00.000Z", matches: [match] };
const REPLIES = {
  sync: { jornadas: [{ ...jornada, id: "j1", isClosed: true }] },
  roster: { members, adjustments: [{ points: { p0: -5 } }] },
  standings: { rows: [{ id: "p0", rank: 1, score: -5, exactMatches: 0, outcomeMatches: 0 }] },
  sheet: createSheet(members.map(({ id }) => ({ playerId: id, matchId: "m1", score: match.result }))),
};

async function exported(kind, format, language = "en") {
  const fetch = async (path) => REPLIES[path.split("/").at(-1)];
  const season = { id: "s", name: "Lliga 26/27" };
  const { name, content } = await exportSeason(fetch, { season, kind, format, language });
  return { name, bytes: new Uint8Array(await content.arrayBuffer()) };
}

test("in CSV a formula is marked as text, and a negative number stays a number", async () => {
  const { name, bytes } = await exported("standings", "csv", "ca");
  expect(name).toBe("quiniela-lliga-26-27-classificacio.csv");
  expect(Buffer.from(bytes).toString()).toBe(
    `\ufeffPosició,Jugador,Punts,"Dels quals, ajustos",Resultats exactes,Signes encertats\r\n1,"'=1+1",-5,-5,0,0\r\n`,
  );
});

test("in xlsx it is a text cell, as typed", async () => {
  const { bytes } = await exported("standings", "xlsx");
  expect(strFromU8(unzipSync(bytes)["xl/worksheets/sheet1.xml"])).not.toContain("<f");
  const [{ rows }] = await readRows(bytes, 1e6);
  expect(rows[1].cells).toEqual(["1", "=1+1", "-5", "-5", "0", "0"]);
});

describe.each(["csv", "xlsx"].flatMap((format) => ["ca", "es", "en"].map((language) => [format, language])))(
  "%s in %s",
  (format, language) => {
    test("picks come back under the names that were typed", async () => {
      const { players, matches, problems } = await readPicks(
        (await exported("picks", format, language)).bytes,
      );
      expect(players.map(({ firstName }) => firstName).sort()).toEqual([...NAMES].sort());
      expect(matches).toMatchObject([{ round: "=Boxing Day", teamA: "=Barça", teamB: "Inter" }]);
      expect([...matches[0].picks.values()]).toEqual(NAMES.map(() => "2-1"));
      expect(problems).toEqual([]);
    });

    test("results come back with their jornada's own name, type and deadline, and no question", async () => {
      const { bytes } = await exported("results", format, language);
      const { jornadas, questions } = await readFixtures(bytes, { minutes: 90, language: "en" });
      const { id: _id, ...read } = match;
      expect(jornadas).toEqual([{ ...jornada, isNamed: true, matches: [read] }]);
      expect(questions).toEqual([]);
    });
  },
);
