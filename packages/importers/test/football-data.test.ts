import { describe, expect, test } from "vitest";
import { readFootballData } from "../src";

const goals = (text) => {
  const [home = null, away = null] = text ? text.split("-").map(Number) : [];
  return { home, away };
};
const text = (score) => score && `${score.teamA}-${score.teamB}`;

function readFinal(status, score, minutes = 90) {
  const teams = { homeTeam: { name: "Nord" }, awayTeam: { name: "Sud" } };
  const matches = [{ ...teams, stage: "FINAL", utcDate: "2027-05-29T19:00:00Z", status, score }];
  const { jornadas, problems } = readFootballData({ matches }, { minutes, language: "en" });
  const { result, isDoubtful, live, status: own } = jornadas[0].matches[0];
  const words = [text(result), isDoubtful && "?", live && `live ${text(live)}`, own, problems[0]?.code];
  return words.filter(Boolean).join(" ");
}

test.each([
  ["SCHEDULED", ""],
  ["TIMED", ""],
  ["IN_PLAY", "live 0-0"],
  ["PAUSED", "live 0-0"],
  ["EXTRA_TIME", "live 0-0"],
  ["PENALTY_SHOOTOUT", "live 0-0"],
  ["FINISHED", "0-0"],
  ["AWARDED", "0-0"],
  ["SUSPENDED", "postponed"],
  ["POSTPONED", "postponed"],
  ["CANCELLED", "void"],
])("the status %s gives %j", (status, expected) => {
  const nil = goals("0-0");
  expect(readFinal(status, { duration: "REGULAR", fullTime: nil, regularTime: nil })).toBe(expected);
});

describe("a score", () => {
  // biome-ignore format: a table
  test.each([
    // status, duration, fullTime, regularTime, extraTime, penalties, at 90, at 120
    ["FINISHED", "PENALTY_SHOOTOUT", "6-5", "1-1", "1-1", "4-3", "1-1", "2-2"],
    ["FINISHED", "PENALTY_SHOOTOUT", "6-5", "", "1-1", "4-3", "1-1", "2-2"],
    ["FINISHED", "PENALTY_SHOOTOUT", "6-5", "1-1", "", "4-3", "1-1", "2-2"],
    ["FINISHED", "PENALTY_SHOOTOUT", "6-5", "", "", "4-3", "2-2 ?", "2-2"],
    ["FINISHED", "PENALTY_SHOOTOUT", "4-3", "", "", "4-3", "0-0", "0-0"],
    ["FINISHED", "PENALTY_SHOOTOUT", "1-1", "", "0-0", "4-3", "1-1", "1-1"],
    ["FINISHED", "PENALTY_SHOOTOUT", "3-5", "1-1", "0-0", "4-4", "1-1", "1-1"],
    ["FINISHED", "PENALTY_SHOOTOUT", "5-6", "", "0-0", "4-4", "unreadable_score", "unreadable_score"],
    ["FINISHED", "PENALTY_SHOOTOUT", "5-3", "", "", "", "unreadable_score", "unreadable_score"],
    ["FINISHED", "REGULAR", "5-4", "", "0-0", "4-3", "1-1", "1-1"],
    ["FINISHED", "EXTRA_TIME", "3-2", "", "1-0", "", "2-2", "3-2"],
    ["FINISHED", "EXTRA_TIME", "3-2", "", "", "", "3-2 ?", "3-2"],
    ["FINISHED", "REGULAR", "", "", "", "", "unreadable_score", "unreadable_score"],
    ["AWARDED", "REGULAR", "3-0", "", "", "", "3-0", "3-0"],
    ["AWARDED", "REGULAR", "", "", "", "", "unreadable_score", "unreadable_score"],
    ["EXTRA_TIME", "REGULAR", "2-1", "", "1-0", "", "live 1-1", "live 2-1"],
    ["IN_PLAY", "PENALTY_SHOOTOUT", "4-3", "", "1-1", "2-1", "live 1-1", "live 2-2"],
  ])("%s after %s, %j with %j + %j + %j, is %s and %s", (status, duration, ...texts) => {
    const [fullTime, regularTime, extraTime, penalties] = texts.slice(0, 4).map(goals);
    const score = { duration, fullTime, regularTime, extraTime, penalties };
    expect([90, 120].map((minutes) => readFinal(status, score, minutes))).toEqual(texts.slice(4));
  });

  test("nested 100,000 deep is only unreadable", () => {
    const score = JSON.parse(`${"[".repeat(100_000)}${"]".repeat(100_000)}`);
    expect(readFinal("FINISHED", score)).toBe("unreadable_score");
  });
});
