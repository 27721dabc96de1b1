import { expect, test } from "vitest";
import { likelyAction } from "./likely-action";

const NOW = Date.parse("2027-01-19T21:00:00Z");
const hoursAgo = (hours) => new Date(NOW - hours * 3_600_000).toISOString();
const SCORE = { teamA: 1, teamB: 0 };

test.each([
  ["before the deadline", { isClosed: false, date: hoursAgo(-5) }, [{}], "missing"],
  ["after a kick-off", {}, [{ result: SCORE }, { kickoff: hoursAgo(1) }], "live"],
  ["after the deadline of a match with no time", { date: hoursAgo(1) }, [{}], "live"],
  ["while a score is live, however late", {}, [{ live: SCORE }], "live"],
  ["the morning after", {}, [{ kickoff: hoursAgo(12) }, { kickoff: hoursAgo(-10) }], "results"],
  ["at the hour of a postponed match", {}, [{ kickoff: hoursAgo(1), status: "postponed" }], "results"],
  ["once it is over", {}, [{ result: SCORE }], "results"],
])("%s", (_when, jornada, matches, action) => {
  expect(likelyAction({ isClosed: true, date: hoursAgo(24), ...jornada, matches }, NOW)).toBe(action);
});
