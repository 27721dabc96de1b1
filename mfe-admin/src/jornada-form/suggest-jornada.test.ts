import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { suggestJornada } from "./suggest-jornada";

beforeEach(() => vi.stubEnv("TZ", "Europe/Madrid"));
afterEach(() => vi.unstubAllEnvs());

function suggest(names, now = "2026-10-01T10:00Z") {
  const jornadas = names.map((name) => ({ name, type: "Semis", date: "2026-10-20T19:00:00.000Z" }));
  return suggestJornada(
    { jornadas, types: ["Octavos", "Semis"], now: Date.parse(now) },
    (number) => `Matchday ${number}`,
  );
}

test("the first jornada is of the first type, a week from this evening", () => {
  expect(suggest([])).toMatchObject({
    name: "Matchday 1",
    type: "Octavos",
    date: { text: "2026-10-08T21:00" },
  });
});

test("the next keeps the type, weekday and hour, though the clocks change", () => {
  expect(suggest(["Jornada 1"])).toMatchObject({
    type: "Semis",
    date: { text: "2026-10-27T21:00", instant: "2026-10-27T20:00:00.000Z" },
  });
});

test("the deadline is never in the past", () => {
  expect(suggest(["Jornada 1"], "2026-12-01T20:00Z").date.text).toBe("2026-12-08T21:00");
});

test.each([
  [["Jornada 7"], "Jornada 8"],
  [["J3", "J2"], "J4"],
  [["Jornada 1", "Semis, anada"], "Matchday 3"],
  [["Final 2026"], "Matchday 2"],
])("after %j comes %s", (names, next) => {
  expect(suggest(names).name).toBe(next);
});
