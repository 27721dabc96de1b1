import { PLAIN_GAME } from "@quiniela/domain";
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
  sync: { season: PLAIN_GAME, jornadas: [{ ...jornada, id: "j1", isClosed: true }] },
  roster: { members, adjustments: [{ points: { p0: -5 } }] },
  standings: { rows: [{ id: "p0", rank: 1, score: -5, exactMatches: 0, outcomeMatches: 0 }] },
  sheet: createSheet(members.map(({ id }) => ({ playerId: id, matchId: "m1", score: match.result }))),
};

async function exported(kind, format, language = "en", replies = REPLIES) {
  const fetch = async (path) => replies[path.split("/").at(-1)];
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

/** Two players, and a jornada whose first match has locked. The second player's joker is on the open one. */
function partlyLocked(pick, [first, second]) {
  const matches = [
    { ...match, isLocked: true },
    { id: "m2", teamA: "Ajax", teamB: "Celtic" },
  ];
  const predictions = [
    { playerId: "a", matchId: "m1", score: first, isJoker: true },
    { playerId: "b", matchId: "m1", score: second },
    { playerId: "b", matchId: "m2", score: first, isJoker: true },
  ];
  const named = [
    { id: "a", firstName: "Ana", lastName: "Roca" },
    { id: "b", firstName: "Pau", lastName: "Vila" },
    { id: "c", firstName: "Pia", lastName: "Mas" },
  ];
  return {
    ...REPLIES,
    sync: {
      season: { lock: "match", pick, hasJokers: true },
      jornadas: [{ ...jornada, name: "J1", id: "j1", lock: "match", isClosed: false, matches }],
    },
    standings: { ...REPLIES.standings, ...(pick === "outcome" && { pick }) },
    roster: { members: named, adjustments: [] },
    sheet: createSheet(predictions, { hidden: ["m2"] }),
  };
}

const SIGNS = partlyLocked("outcome", [{ outcome: "X" }, { outcome: "2" }]);
const SCORES = partlyLocked("score", [match.result, { teamA: 0, teamB: 0 }]);
const linesOf = async (kind, replies) =>
  new TextDecoder()
    .decode((await exported(kind, "csv", "en", replies)).bytes)
    .trim()
    .split("\r\n");

test("a season of 1X2 has signs, the jokers of locked matches, and no column of exact scores", async () => {
  expect(await linesOf("picks", SIGNS)).toEqual([
    "First name,Last name,Matchday,Home,Away,Prediction,Joker",
    `Ana,Roca,J1,"'=Barça",Inter,X,Yes`,
    `Pau,Vila,J1,"'=Barça",Inter,2,`,
    "Pia,Mas,,,,,",
  ]);
  expect((await linesOf("standings", SIGNS))[0]).toBe(
    "Position,Player,Points,Of which adjustments,Right outcomes",
  );
});

test("a period's table has no adjustments, and in a pool with groups says each player's", async () => {
  const standings = { ...REPLIES.standings, group: "=R&D", period: [{ name: "J1" }, { name: "J4" }] };
  const roster = {
    ...REPLIES.roster,
    members: [{ id: "p0", firstName: "Ana", lastName: "", group: "=R&D" }],
  };
  const replies = { standings, roster };
  expect(await linesOf("standings", replies)).toEqual([
    "Position,Player,Points,Of which adjustments,Exact scores,Right outcomes,Group",
    `1,Ana,-5,0,0,0,"'=R&D"`,
  ]);
  expect((await exported("standings", "csv", "en", replies)).name).toBe(
    "quiniela-lliga-26-27-standings-r-d-j1-j4.csv",
  );
});

test("groups against each other have their mean and their size", async () => {
  const standings = {
    by: "group",
    rows: [{ id: "@Sales", rank: 1, name: "@Sales", score: 12.5, members: 2 }],
  };
  expect(await linesOf("standings", { standings })).toEqual([
    "Position,Group,Average points,Players",
    `1,"'@Sales",12.5,2`,
  ]);
});

test("a plain season's predictions have no other column", async () => {
  expect((await linesOf("picks", REPLIES))[0]).toBe(
    "First name,Last name,Matchday,Home,Away,Home goals,Away goals",
  );
});

test.each([
  ["csv", "ca", "outcome", SIGNS, ["X", "2"]],
  ["xlsx", "es", "outcome", SIGNS, ["X", "2"]],
  ["csv", "es", "score", SCORES, ["2-1", "0-0"]],
  ["xlsx", "en", "score", SCORES, ["2-1", "0-0"]],
])(
  "%s in %s comes back as each %s, and names the joker that is left out",
  async (format, language, shape, replies, picks) => {
    const reading = await readPicks((await exported("picks", format, language, replies)).bytes, { shape });
    expect(reading.matches.map((read) => [...read.picks.values()])).toEqual([picks]);
    expect([...reading.idle]).toEqual([2]);
    expect(reading.problems).toEqual([
      { code: "joker_left_out", line: 2, text: `Ana, =Barça - Inter: ${picks[0]}` },
    ]);
  },
);
