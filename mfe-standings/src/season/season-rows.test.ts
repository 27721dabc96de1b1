import { classic, createScorer } from "@quiniela/scoring-engine";
import { expect, test } from "vitest";
import { comparisonOf, rowsOf } from "./season-rows";

const scorer = createScorer(classic);
const players = ["Ana", "Pau", "Laia"].map((name) => ({ id: name, name, fullName: `${name} Puig` }));

const tallyOf = (scores) => scores.map((score) => ({ score, exactMatches: 0, outcomeMatches: 0 }));
const day = (number) => new Date(Date.UTC(2027, 0, number)).toISOString();
const playedOn = (number) => ({ date: day(number), matches: [{ result: { teamA: 0, teamB: 0 } }] });

function movementsIn(season) {
  return Object.fromEntries(
    rowsOf(comparisonOf({ scorer, players, ...season })).map((row) => [row.name, row.movement]),
  );
}

function movements(...scores) {
  return movementsIn({
    jornadas: scores.map((_, index) => playedOn(index + 1)),
    tallies: scores.map(tallyOf),
  });
}

test("nobody has moved before the second jornada", () => {
  expect(movements()).toEqual({ Ana: 0, Pau: 0, Laia: 0 });
  expect(movements([8, 4, 0])).toEqual({ Ana: 0, Pau: 0, Laia: 0 });
});

test("movement is counted from the jornada before the last", () => {
  expect(movements([0, 0, 4], [12, 8, 0], [0, 0, 16])).toEqual({ Laia: 2, Ana: -1, Pau: -1 });
});

test("being caught up is not a fall", () => {
  expect(movements([8, 4, 0], [0, 4, 0])).toEqual({ Ana: 0, Pau: 1, Laia: 0 });
});

test("an adjustment is no climb", () => {
  const adjusted = players.with(2, { ...players[2], adjustments: [{ points: 184, after: 2 }] });
  const tallies = [tallyOf([8, 4, 0]), tallyOf([0, 8, 0])];
  const season = { players: adjusted, jornadas: [playedOn(1), playedOn(2)], tallies };
  expect(movementsIn(season)).toEqual({ Laia: 0, Pau: 1, Ana: -1 });
});

test("a match brought forward does not hide what the jornadas after it did", () => {
  const [match] = playedOn(30).matches;
  const early = {
    lock: "match",
    date: day(30),
    matches: [{ ...match, kickoff: day(2) }, { kickoff: day(30) }],
  };
  const tallies = [tallyOf([8, 4, 0]), tallyOf([0, 0, 16]), tallyOf([4, 0, 0])];
  const season = { jornadas: [playedOn(1), playedOn(8), early], tallies };
  expect(movementsIn(season)).toEqual({ Laia: 2, Ana: -1, Pau: -1 });
});
