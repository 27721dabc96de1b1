import { describe, expect, test } from "vitest";
import { earlyMatches } from "../src";
import { emptySeason } from "./season";

const TEAMS = ["A - B", "C - D", "E - F"];
/** A jornada whose matches start at these times of 2025, in UTC, each with what follows its teams. */
const listing = (...lines) =>
  lines.reduce((text, line, index) => {
    const [start, rest = ""] = line.split("|");
    return `${text}\n2025-${start} ${TEAMS[index]} ${rest}`;
  }, "Jornada 1");
const UTC = { zone: "UTC" };
const instant = (time) => `2025-${time.replace(" ", "T")}:00.000Z`;

async function seasonWith(...lines) {
  const season = Object.assign(emptySeason(), { lock: "match", now: Date.parse(instant("09-01 00:00")) });
  await season.import(listing(...lines), {}, UTC);
  return season;
}

const locksIn = ({ jornadas }) => jornadas[0].matches.map(({ isLocked }) => isLocked === true);

describe("the date of a jornada that locks by match", () => {
  test.each([
    ["the day of the matches with no kick-off", ["09-05 19:00", "10-05", "10-04"], "10-04 00:00"],
    ["not that of one already played", ["08-20|1-0", "10-04", "10-05"], "10-04 00:00"],
    ["not that of a postponed one", ["09-20|postponed", "10-04", "10-05"], "10-04 00:00"],
    ["where its bulk starts, if all have one", ["09-05 19:00", "10-04 14:00", "10-05 19:00"], "10-04 14:00"],
  ])("is %s", async (_what, lines, date) => {
    const season = await seasonWith(...lines);
    expect(season.jornadas).toMatchObject([{ date: instant(date), isClosed: false }]);
    expect((await season.plan(listing(...lines), {}, UTC)).jornadas[0].change).toBe("unchanged");
  });

  test("follows the matches that still lack a time, and then the first kick-off", async () => {
    const season = await seasonWith("10-04", "10-04", "10-04");
    await season.import(listing("10-03 19:00", "10-05", "10-05"), {}, UTC);
    expect(season.jornadas[0].date).toBe(instant("10-05 00:00"));
    await season.import(listing("10-03 19:00", "10-05 14:00", "10-05 19:00"), {}, UTC);
    expect(season.jornadas[0].date).toBe(instant("10-03 19:00"));
  });

  test("comes from an export as it is", async () => {
    const season = Object.assign(emptySeason(), { lock: "match" });
    await season.import(`Matchday,Type,Deadline,Date,Home,Away,Home goals,Away goals,Status
      First,Final,2025-10-04T10:00Z,2025-10-03T19:00Z,A,B,,,`);
    expect(season.jornadas[0].date).toBe(instant("10-04 10:00"));
  });
});

test("a result locks only its match", async () => {
  const season = await seasonWith("10-04 14:00", "10-04 19:00");
  await season.import(listing("10-04 14:00|2-0", "10-04 19:00"), {}, UTC);
  expect(locksIn(season)).toEqual([true, false]);
  expect(season.jornadas[0].isClosed).toBe(false);
});

test.each([
  ["its kick-off", "10-04 14:00", "10-06 14:00"],
  ["the date", "10-04", "10-06"],
])(
  "a match that %s has locked stays so when it moves, though no lock is stored yet",
  async (_by, from, to) => {
    const season = await seasonWith(from, "10-04 19:00");
    season.now = Date.parse(instant("10-04 14:01"));
    await season.import(listing(to, "10-04 20:00"), {}, UTC);
    expect(locksIn(season)).toEqual([true, false]);
  },
);

test.each([
  ["a weekend", ["10-03 19:00", "10-04 14:00", "10-06 19:00"], []],
  ["exactly four days", ["09-30 14:00", "10-04 14:00", "10-04 19:00"], []],
  ["four days and a minute", ["09-30 13:59", "10-04 14:00", "10-04 19:00"], [4]],
  ["one played weeks late", ["10-04 14:00", "10-04 19:00", "10-31 19:00"], []],
  ["one early and one late", ["09-04 14:00", "10-04 14:00", "10-04 19:00", "10-31 19:00"], [30]],
  ["two halves", ["10-07 19:00", "10-08 19:00", "10-14 19:00", "10-15 19:00"], [7, 6]],
])("the matches ahead of the rest, in %s", (_what, times, leads) => {
  const off = { kickoff: instant("08-01 19:00"), status: "postponed" };
  const matches = [off, {}, ...times.map((time) => ({ kickoff: instant(time) }))];
  expect(earlyMatches(matches).map(({ days }) => days)).toEqual(leads);
});
