import fc from "fast-check";
import { expect, test } from "vitest";
import {
  picks,
  scoreUpTo,
  settle,
  smallSeason,
  tableOf,
  withMatch,
  withSheet,
} from "../../test/small-seasons";
import { classic, createScorer } from "../index";
import { titleRace } from "./title-race";

const resultsOf = (goals) => goals.flatMap((teamA) => goals.map((teamB) => ({ teamA, teamB })));
const idsOf = (players) => players.map(({ id }) => id).sort();
const winnersOf = (season, jornadas) => idsOf(tableOf(season, jornadas).filter(({ rank }) => rank === 1));

/** Takes back the first result of the last `count` jornadas, and enters every combination of others, or none. */
function enumerate(season, count, results) {
  const played = season.jornadas.slice(0, -count);
  const closed = season.jornadas
    .slice(-count)
    .map((jornada, index) =>
      withMatch(jornada, "m0", { result: undefined, status: index ? "postponed" : undefined }),
    );
  const endings = closed.reduce(
    (sofar, jornada) =>
      sofar.flatMap((jornadas) =>
        [undefined, ...results].map((result) => [
          ...jornadas,
          withMatch(jornada, "m0", { result, status: undefined }),
        ]),
      ),
    [played],
  );
  return { settled: settle(season, played), closed, endings };
}

function expectSound(race, winners) {
  expect(idsOf(race.contenders)).toEqual(expect.arrayContaining([...new Set(winners.flat())]));
  if (race.isDecided) expect(new Set(winners.map(String))).toEqual(new Set([String(idsOf(race.contenders))]));
}

test("with one match left, an exact answer is just those who win in some ending", () => {
  const results = resultsOf([0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 39, 40, 41]);
  const kinds = new Set();
  const property = fc.property(smallSeason, (season) => {
    const { settled, closed, endings } = enumerate(season, 1, results);
    const race = titleRace(settled, { closed, toPick: {} });
    const winners = endings.map((jornadas) => winnersOf(season, jornadas));
    expectSound(race, winners);
    if (race.isExact) expect(new Set(idsOf(race.contenders))).toEqual(new Set(winners.flat()));
    kinds.add(race.isDecided ? "decided" : race.isExact ? "exact" : "bound");
  });
  fc.assert(property, { seed: 12, numRuns: 120 });
  expect(kinds.size).toBe(3);
});

test("with matches left in two jornadas, nobody who is called out wins in any ending", () => {
  const results = resultsOf([0, 1, 2, 40]);
  const property = fc.property(smallSeason, (season) => {
    const { settled, closed, endings } = enumerate(season, 2, results);
    const winners = endings.map((jornadas) => winnersOf(season, jornadas));
    expectSound(titleRace(settled, { closed, toPick: {} }), winners);
  });
  fc.assert(property, { seed: 13, numRuns: 60 });
});

test("with a match still to pick, nobody who is called out wins however it is picked", () => {
  const type = "Fase de Liga";
  const results = resultsOf([0, 1, 2, 40]);
  let calledOut = 0;
  const property = fc.property(smallSeason, picks, scoreUpTo(2), (season, anyPicks, result) => {
    const { settled, closed, endings } = enumerate(season, 1, results);
    const race = titleRace(settled, { closed, toPick: { [type]: 1 } });
    const alone = season.players.map((_, player) =>
      season.players.map((_, other) => (other === player ? result : undefined)),
    );
    const lastRounds = [anyPicks, ...alone].flatMap((picks) =>
      [result, { teamA: 40, teamB: 0 }].map((result) => withSheet({ type, matches: [{ picks, result }] })),
    );
    expectSound(
      race,
      endings.flatMap((jornadas) => lastRounds.map((last) => winnersOf(season, [...jornadas, last]))),
    );
    calledOut += season.players.length - race.contenders.length;
  });
  fc.assert(property, { seed: 14, numRuns: 100 });
  expect(calledOut).toBeGreaterThan(0);
});

function raceOf(scores, toPick, closed = []) {
  const players = ["ana", "eva", "pau"].slice(0, scores.length).map((id) => ({ id, name: id }));
  const tally = scores.map((score) => ({ score, exactMatches: 0, outcomeMatches: 0, goalError: 0 }));
  const race = titleRace({ scorer: createScorer(classic), players, tallies: [tally] }, { closed, toPick });
  return `${race.isDecided ? "champion" : race.isExact ? "exactly" : "at most"} ${idsOf(race.contenders)}`;
}

test("a final that is not created yet keeps in whoever it could bring level", () => {
  expect(raceOf([200, 125, 124], { Final: 1 })).toBe("at most ana,eva");
  expect(raceOf([200, 124, 124], { Final: 1 })).toBe("champion ana");
  expect(raceOf([200, 200, 199], { Final: 0 })).toBe("champion ana,eva");
});

test("nobody is out of a season of unknown length, or champion while a newcomer could pass them", () => {
  expect(raceOf([9000, 0], { Final: Number.POSITIVE_INFINITY })).toBe("at most ana,eva");
  expect(raceOf([8], { Final: 1 })).toBe("at most ana");
});

test("a player who picked the final as the leader did cannot catch them", () => {
  const [home, away] = [
    { teamA: 1, teamB: 0 },
    { teamA: 0, teamB: 1 },
  ];
  const final = withSheet({ type: "Final", matches: [{ picks: [home, home, away] }] });
  expect(raceOf([200, 199, 130], {}, [final])).toBe("exactly ana,pau");
});
