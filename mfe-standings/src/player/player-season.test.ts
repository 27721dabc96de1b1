import { classic, createScorer, createSheet, tallyJornada } from "@quiniela/scoring-engine";
import { expect, test } from "vitest";
import { playerSeason } from "./player-season";

const scorer = createScorer(classic);
const players = ["Ana", "Pau", "Oriol"].map((name) => ({ id: name, name, fullName: `${name} Puig` }));
const score = (teamA, teamB) => ({ teamA, teamB });

/** Both jornadas end 2-1, but the second has another match to come. Pau joined for it, and Oriol after it. */
const jornadas = [[{ id: "a", result: score(2, 1) }], [{ id: "b", result: score(2, 1) }, { id: "c" }]].map(
  (matches) => ({ type: "Fase de Liga", date: "2027-01-19T20:00:00Z", isClosed: true, matches }),
);
const sheet = createSheet([
  { playerId: "Ana", matchId: "a", score: score(1, 0) },
  { playerId: "Ana", matchId: "b", score: score(0, 0) },
  { playerId: "Pau", matchId: "b", score: score(2, 1) },
  { playerId: "Pau", matchId: "c", score: score(2, 1) },
]);
const tallies = jornadas.map((jornada) => tallyJornada(scorer, players, { ...jornada, sheet }));
const season = { scorer, players, jornadas, tallies, sheets: [sheet, sheet] };

test("a jornada sat out is not a zero, and one still being played is not yet won", () => {
  const linesOf = (id) => playerSeason(season, id, id).lines.map((line) => [line.score, line.isWon]);
  expect(linesOf("Ana")).toEqual([
    [4, true],
    [0, false],
  ]);
  expect(linesOf("Pau")).toEqual([
    [undefined, false],
    [8, false],
  ]);
});

test("rates count only the played matches that were picked", () => {
  expect(playerSeason(season, "Pau", "Ana")).toMatchObject({
    hits: { exact: 1, outcome: 0, miss: 0 },
    picked: 1,
    played: 2,
    best: { match: { id: "b" } },
    duel: { won: 0, drawn: 0, lost: 1, lead: -4 },
  });
  expect(playerSeason(season, "Oriol", "Ana")).toMatchObject({ picked: 0, best: undefined });
});

test("there is no head to head with oneself or for a viewer, and no page for a stranger", () => {
  expect(playerSeason(season, "Ana", "Ana").duel).toBeUndefined();
  expect(playerSeason(season, "Ana", "viewer").duel).toBeUndefined();
  expect(playerSeason(season, "stranger", "Ana")).toBeUndefined();
});

test("nobody has sat out a jornada that has a hidden match, and a played joker is named", () => {
  const partly = createSheet([{ playerId: "Pau", matchId: "b", score: score(2, 1), isJoker: true }], {
    hidden: ["c"],
  });
  const jornada = { ...jornadas[1], lock: "match", isClosed: false };
  const tally = tallyJornada(scorer, players, { ...jornada, sheet: partly });
  const linesOf = (id) =>
    playerSeason({ scorer, players, jornadas: [jornada], tallies: [tally], sheets: [partly] }, id, id).lines;
  expect(linesOf("Ana")).toMatchObject([{ score: 0, joker: undefined, isWon: false }]);
  expect(linesOf("Pau")).toMatchObject([{ score: 16, joker: { matchId: "b", points: 16 }, isWon: false }]);
});
