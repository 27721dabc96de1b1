import { expect, test } from "vitest";
import { editionsAround, findCompetition } from "./competitions";

test.each([
  ["champions-league", "2025-09-01", "Europe/Madrid", "champions-league/master/2025-26/cl.txt"],
  ["premier-league", "2026-05-01", "Europe/London", "football.json/master/2025-26/en.1.json"],
  ["primeira-liga", "2026-07-15", "Europe/Lisbon", "football.json/master/2026-27/pt.1.json"],
  ["world-cup", "2026-07-19", "America/New_York", "worldcup.json/master/2026/worldcup.json"],
  ["world-cup", "2026-09-01", "Europe/Madrid", "worldcup.json/master/2030/worldcup.json"],
  ["euro", "2024-06-01", "Europe/Berlin", "euro/master/2024--germany/euro.txt"],
  ["euro", "2040-01-01", "Europe/London", "euro/master/2028--united_kingdom-ireland/euro.txt"],
])("%s on %s is read in %s from %s", (id, day, zone, path) => {
  expect(editionsAround(findCompetition(id), new Date(day)).likeliest).toMatchObject({ zone, paths: [path] });
});
