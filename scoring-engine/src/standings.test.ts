import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { classic } from "./rulesets/classic";
import { createScorer } from "./scorer";
import { createSheet } from "./sheet";
import { rankHistory, rankPlayers, standings } from "./standings";

const PLAYERS = ["Ana", "Eva", "Pau", "Pol"].map((name) => ({ id: name.toLowerCase(), name }));
const tally = (...scores) => scores.map((score) => ({ score, exactMatches: 0, outcomeMatches: 0 }));
const ranks = (rows) => rows.map(({ rank, name }) => `${rank} ${name}`);

/** A jornada from matches that carry their own picks, in the order of the players. */
function jornadaOf({ type, matches }) {
  const predictions = matches.flatMap(({ picks }, match) =>
    picks.flatMap((score, player) =>
      score ? [{ playerId: PLAYERS[player].id, matchId: `m${match}`, score }] : [],
    ),
  );
  return {
    type,
    matches: matches.map((match, index) => ({ ...match, id: `m${index}` })),
    sheet: createSheet(predictions),
  };
}

test("equal points share a rank, and the next is skipped", () => {
  expect(ranks(rankPlayers(createScorer(classic), PLAYERS, [tally(8, 12, 12, 16)]))).toEqual([
    "1 Pol",
    "2 Eva",
    "2 Pau",
    "4 Ana",
  ]);
});

test("a later jornada does not move an earlier position", () => {
  const history = rankHistory(createScorer(classic), PLAYERS.slice(0, 2), [tally(4, 4), tally(0, 8)]);
  expect(history.map(ranks)).toEqual([
    ["1 Ana", "1 Eva"],
    ["1 Eva", "2 Ana"],
  ]);
});

test("a rule is asked once per distinct scoreline, not once per player", () => {
  const holds = vi.fn(() => true);
  const [win, draw] = [
    { teamA: 1, teamB: 0 },
    { teamA: 0, teamB: 0 },
  ];
  standings({
    ruleset: { ...classic, tiers: [{ ...classic.tiers[0], rule: "spy" }] },
    rules: [{ id: "spy", version: 1, holds }],
    players: PLAYERS,
    jornadas: [jornadaOf({ type: "Final", matches: [{ result: win, picks: [win, win, draw, win] }] })],
  });
  expect(holds).toHaveBeenCalledTimes(2);
});

describe("in any season", () => {
  const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
  const score = maybe(fc.record({ teamA: fc.nat(2), teamB: fc.nat(2) }));
  const match = fc.record({
    result: score,
    status: fc.constantFrom(undefined, undefined, "postponed", "void"),
    picks: fc.tuple(...PLAYERS.map(() => score)),
  });
  const anySeason = fc.array(
    fc.record({ type: fc.constantFrom(...classic.types), matches: fc.array(match) }),
    { maxLength: 4 },
  );
  const always = (check) => fc.assert(fc.property(anySeason, check), { seed: 3 });
  const tableOf = (season, players = PLAYERS) =>
    standings({ ruleset: classic, players, jornadas: season.map(jornadaOf) });

  test("a player's totals are the sum of their awards, with none for a void match", () => {
    const scorer = createScorer(classic);
    always((season) => {
      for (const row of tableOf(season)) {
        const player = PLAYERS.findIndex(({ id }) => id === row.id);
        const awards = season.flatMap(({ type, matches }) =>
          matches
            .filter(({ result, status, picks }) => result && picks[player] && status !== "void")
            .map(({ result, picks }) => scorer.award(type, { prediction: picks[player], result, pool: [] })),
        );
        expect(row).toMatchObject({
          score: awards.reduce((sum, { points }) => sum + points, 0),
          exactMatches: awards.filter(({ hit }) => hit === "exact").length,
          outcomeMatches: awards.filter(({ hit }) => hit === "outcome").length,
        });
      }
    });
  });

  test("a rank is one more than the number of players with more points", () => {
    always((season) => {
      const rows = tableOf(season);
      expect(rows.map(({ rank }) => rank)).toEqual(
        rows.map((row) => 1 + rows.filter(({ score }) => score > row.score).length),
      );
    });
  });

  test("the order of players, jornadas and matches does not matter", () => {
    always((season) => {
      const reversed = season
        .map(({ type, matches }) => ({ type, matches: matches.toReversed() }))
        .toReversed();
      expect(tableOf(reversed, PLAYERS.toReversed())).toEqual(tableOf(season));
    });
  });

  test("leaving a player out changes nobody else's points", () => {
    const points = (rows) => rows.map(({ id, score }) => [id, score]);
    always((season) => {
      expect(points(tableOf(season, PLAYERS.slice(1)))).toEqual(
        points(tableOf(season).filter(({ id }) => id !== "ana")),
      );
    });
  });
});
