import fc from "fast-check";
import { expect, test } from "vitest";
import { scoreUpTo, settle, smallSeason, tableOf, withMatch } from "../../test/small-seasons";
import { bestResult } from "./best-result";
import { rankByResult } from "./rank-by-result";

test("each rank is the one in the table after really entering that result", () => {
  const results = fc.array(fc.option(scoreUpTo(4), { nil: undefined }), { minLength: 5, maxLength: 10 });
  const property = fc.property(smallSeason, fc.nat(), results, (season, choice, tried) => {
    const jornada = season.jornadas[choice % season.jornadas.length];
    const { id: matchId } = jornada.matches[choice % jornada.matches.length];
    const others = season.jornadas.filter((other) => other !== jornada);

    for (const { id } of season.players) {
      const rankIf = rankByResult(settle(season, others), jornada, matchId, id);
      for (const result of tried) {
        const entered = withMatch(jornada, matchId, { result, status: undefined });
        const table = tableOf(season, season.jornadas.with(season.jornadas.indexOf(jornada), entered));
        expect(rankIf(result)).toBe(table.find((row) => row.id === id).rank);
      }
    }
  });
  fc.assert(property, { seed: 11, numRuns: 150 });
});

test("the best result is the own pick if that is as good as any, and else the nearest", () => {
  const option = (teamA, teamB, rank) => ({ result: { teamA, teamB }, rank });
  const options = [option(0, 0, 3), option(3, 1, 1), option(2, 1, 1), option(2, 0, 1)];
  expect(bestResult(options, { teamA: 3, teamB: 1 })).toBe(options[1]);
  expect(bestResult(options, { teamA: 0, teamB: 0 })).toBe(options[3]);
});
