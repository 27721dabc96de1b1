import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { builtInRulesets, builtInTieBreaks } from "./built-in";
import { createSheet } from "./create-sheet";
import { rankFrom, retally, subtotalOf } from "./incremental";
import { referenceTo } from "./plugin";
import { classic } from "./rulesets/classic";
import { sameScore } from "./score";
import { createScorer } from "./scorer";
import { rankHistory, rankPlayers, standings } from "./standings";
import { tallyJornada } from "./tally";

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
  const anyRuleset = fc
    .tuple(fc.constantFrom(...builtInRulesets), fc.shuffledSubarray(builtInTieBreaks.map(referenceTo)))
    .map(([ruleset, tieBreaks]) => ({ ...ruleset, tieBreaks }));
  const always = (check) => fc.assert(fc.property(anySeason, anyRuleset, check), { seed: 3 });
  const tableOf = (season, ruleset, players = PLAYERS) =>
    standings({ ruleset, players, jornadas: season.map(jornadaOf) });

  test("a player's totals are the sum of their explanations, with none for a void match", () => {
    always((season, ruleset) => {
      const scorer = createScorer(ruleset);
      for (const row of tableOf(season, ruleset)) {
        const player = PLAYERS.findIndex(({ id }) => id === row.id);
        const awards = season.flatMap(({ type, matches }) =>
          matches
            .filter(({ result, status, picks }) => result && picks[player] && status !== "void")
            .map(({ result, picks }) => {
              const pool = [
                ...new Map(picks.filter(Boolean).map((pick) => [JSON.stringify(pick), pick])).values(),
              ].map((score) => ({ score, count: picks.filter((pick) => sameScore(pick, score)).length }));
              return scorer.award(type, { prediction: picks[player], result, pool });
            }),
        );
        expect(row).toMatchObject({
          score: awards.flatMap(({ reasons }) => reasons).reduce((sum, { points }) => sum + points, 0),
          exactMatches: awards.filter(({ hit }) => hit === "exact").length,
          outcomeMatches: awards.filter(({ hit }) => hit === "outcome").length,
        });
      }
    });
  });

  test("without tie-breaks, a rank is one more than the number of players with more points", () => {
    always((season, ruleset) => {
      const rows = tableOf(season, { ...ruleset, tieBreaks: [] });
      expect(rows.map(({ rank }) => rank)).toEqual(
        rows.map((row) => 1 + rows.filter(({ score }) => score > row.score).length),
      );
    });
  });

  test("the order of players, jornadas and matches does not matter", () => {
    always((season, ruleset) => {
      const reversed = season
        .map(({ type, matches }) => ({ type, matches: matches.toReversed() }))
        .toReversed();
      expect(tableOf(reversed, ruleset, PLAYERS.toReversed())).toEqual(tableOf(season, ruleset));
    });
  });

  test("a past position is the one that the table showed then", () => {
    always((season, ruleset) => {
      const scorer = createScorer(ruleset);
      const tallies = season.map((jornada) => tallyJornada(scorer, PLAYERS, jornadaOf(jornada)));
      expect(rankHistory(scorer, PLAYERS, tallies)).toEqual(
        season.map((_, index) => tableOf(season.slice(0, index + 1), ruleset)),
      );
    });
  });

  test("a table may go on from a subtotal that was kept as JSON, any number of times", () => {
    const players = PLAYERS.map((player, after) => ({ ...player, adjustments: [{ points: 3, after }] }));
    always((season, ruleset) => {
      const scorer = createScorer(ruleset);
      const tallies = season.map((jornada) => tallyJornada(scorer, players, jornadaOf(jornada)));
      const kept = JSON.parse(JSON.stringify(subtotalOf(scorer, players, tallies.slice(0, 2))));
      for (const more of [tallies.slice(2), tallies.slice(2, 3)]) {
        expect(rankFrom(scorer, kept, more)).toEqual(
          rankPlayers(scorer, players, [...tallies.slice(0, 2), ...more]),
        );
      }
    });
  });

  test("scoring only the results that changed gives the same tally as scoring them all", () => {
    always((season, ruleset) => {
      const scorer = createScorer(ruleset);
      for (const jornada of season.map(jornadaOf)) {
        // The results of each jornada in turn, its own too, stand in for what this one had before.
        for (const { matches } of season.map(jornadaOf)) {
          const earlier = { matches, tally: tallyJornada(scorer, PLAYERS, { ...jornada, matches }) };
          expect(retally(scorer, PLAYERS, jornada, earlier)).toEqual(tallyJornada(scorer, PLAYERS, jornada));
        }
      }
    });
  });

  test("under classic, leaving a player out changes nobody else's points", () => {
    const points = (rows) => rows.map(({ id, score }) => [id, score]);
    always((season) => {
      expect(points(tableOf(season, classic, PLAYERS.slice(1)))).toEqual(
        points(tableOf(season, classic).filter(({ id }) => id !== "ana")),
      );
    });
  });
});
