import { expect, test } from "vitest";
import { isOtherSeason } from "../src";

const on = (...dates) => dates.map((date) => ({ date }));
const LEAGUE_PHASE = on("2025-09-16", "2026-01-28");

test.each([
  ["last season's file", on("2024-09-17", "2025-05-31"), LEAGUE_PHASE, true],
  ["last season's file, with one matchday made", on("2024-09-17", "2025-05-31"), on("2025-09-16"), true],
  ["next season's first matchday", on("2026-09-08", null), LEAGUE_PHASE, true],
  ["the final, with only the qualifiers made", on("2026-05-30"), on("2025-07-08"), false],
  ["more of a competition that lasts two years", on("2025-09-16", "2027-06-01"), LEAGUE_PHASE, false],
  ["a list with no dates", on(null), on("2024-01-01", "2026-01-01"), false],
  ["the first file of a season", on("2024-01-01", "2026-01-01"), [], false],
])("tells whether %s is another season's", (_name, source, season, expected) => {
  expect(isOtherSeason(source, season)).toBe(expected);
});
