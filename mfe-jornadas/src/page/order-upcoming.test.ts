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
