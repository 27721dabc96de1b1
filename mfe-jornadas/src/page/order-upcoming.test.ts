import { expect, test } from "vitest";
import { orderUpcoming } from "./order-upcoming";

const DAY = 86_400_000;
const played = { result: { teamA: 1, teamB: 0 } };
const jornada = (id, day, matches = [{}]) => ({
  id,
  date: new Date(day * DAY).toISOString(),
  isClosed: day <= 0,
  matches,
});
const order = (...jornadas) => orderUpcoming(jornadas, 0).map(({ id }) => id);

test("tonight's jornada leads next week's", () => {
  expect(order(jornada("tonight", -0.1), jornada("next", 7), jornada("later", 14))).toEqual([
    "tonight",
    "next",
    "later",
  ]);
});

test("one still waiting for a result gives way to a nearer deadline", () => {
  expect(order(jornada("stale", -6, [played, {}]), jornada("next", 1))).toEqual(["next", "stale"]);
});

test("a postponed or void match does not hold its jornada", () => {
  const held = jornada("held", -0.1, [played, { status: "postponed" }, { status: "void" }]);
  expect(order(held, jornada("next", 7))).toEqual(["next"]);
});

test("those that were played days ago come after every form, unless a match is still on or still to come", () => {
  const forms = [jornada("next", 25), jornada("later", 33)];
  expect(order(jornada("old", -30), jornada("last", -17), ...forms)).toEqual([
    "next",
    "later",
    "old",
    "last",
  ]);
  for (const match of [{ live: played.result }, { kickoff: new Date(DAY).toISOString() }]) {
    expect(order(jornada("last", -17, [played, match]), ...forms)).toEqual(["last", "next", "later"]);
  }
});

test("a reopened one leads, however old its kick-offs", () => {
  const reopened = jornada("reopened", 1, [{ kickoff: new Date(-5 * DAY).toISOString() }]);
  expect(order(reopened, jornada("next", 7))).toEqual(["reopened", "next"]);
});
