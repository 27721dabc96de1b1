import { expect, test } from "vitest";
import { awaitedIn, isSoon, nextMilestone, undecidedOf } from "./agenda";

const NOW = Date.parse("2027-01-19T21:00:00Z");
const inHours = (hours) => new Date(NOW + hours * 3_600_000).toISOString();
const score = { teamA: 1, teamB: 0 };
const closed = (...matches) => ({ lock: "jornada", isClosed: true, date: inHours(-30), matches });
const open = (hours) => ({ lock: "jornada", isClosed: false, date: inHours(hours), matches: [{}] });

test("a result is awaited from the kick-off, and never for a match that is off", () => {
  const jornada = closed(
    { id: "begun", kickoff: inHours(0) },
    { id: "tomorrow", kickoff: inHours(24) },
    { id: "undated" },
    { id: "live", live: score },
    { id: "played", result: score },
    { id: "postponed", status: "postponed" },
    { id: "void", status: "void" },
  );
  expect(awaitedIn(jornada, NOW).map(({ id }) => id)).toEqual(["begun", "undated", "live"]);
  expect(awaitedIn(open(1), NOW)).toEqual([]);
});

test("those who are missing are chased in the last three days", () => {
  expect([inHours(71), inHours(73), undefined].map((at) => isSoon(at, NOW))).toEqual([true, false, false]);
});

test("an undecided question presses for a week, and again once the season is played", () => {
  const [old, recent] = [-200, -100].map((hours) => ({ isClosed: true, date: inHours(hours) }));
  const questions = [old, recent, { ...recent, decided: inHours(-1) }, { date: inHours(1) }];
  expect(undecidedOf(questions, [open(1)], NOW)).toEqual({ pressing: [recent], waiting: [old] });
  expect(undecidedOf(questions, [closed({ result: score })], NOW).pressing).toEqual([old, recent]);
});

test("what comes next is the nearest lock or kick-off", () => {
  const playing = closed({ kickoff: inHours(-1) }, { kickoff: inHours(24) });
  expect(nextMilestone([open(48), playing], NOW)).toMatchObject({ kind: "kickoff", at: inHours(24) });
  expect(nextMilestone([playing, open(2)], NOW)).toMatchObject({ kind: "lock", at: inHours(2) });
  expect(nextMilestone([closed({ result: score })], NOW)).toBeUndefined();
});
