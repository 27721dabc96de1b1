import { expect, test } from "vitest";
import { deadlinesOf } from "./deadlines";

const at = (time) => `2027-01-${time.replace(" ", "T")}:00.000Z`;
const byMatch = (id, ...matches) => ({ id, lock: "match", isClosed: false, date: at("24 00:00"), matches });
const SEASON = [
  byMatch("a", { kickoff: at("23 20:00") }, { kickoff: at("23 13:00") }, { kickoff: at("22 20:00") }, {}),
  byMatch("b", { kickoff: at("23 15:00") }, { kickoff: at("25 20:00"), status: "postponed" }),
  byMatch("c", { kickoff: at("30 20:00"), isLocked: true }),
];

test.each([
  ["22 10:00", ["a 22 20:00 rings", "a 23 13:00 rings", "b 23 15:00", "a 24 00:00 rings"]],
  ["23 14:00", ["a 22 20:00", "b 23 15:00", "a 23 20:00", "a 24 00:00 rings"]],
])("at %s each day of a jornada stands at its next lock, and only a day's first rings", (now, expected) => {
  const deadlines = deadlinesOf(SEASON, Date.parse(at(now)));
  const lines = deadlines.map(
    ({ jornada, at: time, hasAlarm }) =>
      `${jornada.id} ${time.slice(8, 16).replace("T", " ")}${hasAlarm ? " rings" : ""}`,
  );
  expect(lines).toEqual(expected);
});
