import { describe, expect, test } from "vitest";
import { jornadaRecord } from "./highlights/index";
import {
  awardPicks,
  builtInRulesets,
  classic,
  createScorer,
  readSheet,
  standings,
  tallyJornada,
} from "./index";
import { rankByResult } from "./outlook/index";

const type = "Fase de Liga";
const result = { teamA: 1, teamB: 0 };
const rulesetOf = (id) => builtInRulesets.find((ruleset) => ruleset.id === id);

/** One match that ends 1-0, from its line of a sheet. */
function matchOf(line, hidden = []) {
  const players = line.split(",").map((_, seat) => ({ id: `p${seat}`, name: `p${seat}` }));
  const sheet = { format: 2, players: players.map(({ id }) => id), picks: { m: line }, hidden };
  return { players, jornada: { type, matches: [{ id: "m", result }], sheet } };
}

function awardsOf(scorer, line) {
  const { players, jornada } = matchOf(line);
  return awardPicks(scorer, type, result, readSheet(jornada.sheet, players)("m"));
}

const paid = (id, line) => awardsOf(createScorer(rulesetOf(id)), line).map((award) => award?.points);

describe("a joker", () => {
  test("doubles every tier and bonus, and is no pick of its own to a rule that counts them", () => {
    expect(paid("add-up", "1-0*,2-0,2-0*,0-1*,")).toEqual([30, 5, 10, 0, undefined]);
    expect(paid("add-up", "1-0*,1-0")).toEqual([20, 10]);
  });

  test("doubles no count of hits, and pays the same in the table, a player's record and a what-if", () => {
    const scorer = createScorer(classic);
    const { players, jornada } = matchOf("1-0*,1-0,2-0*");
    expect(tallyJornada(scorer, players, jornada)).toEqual([
      { score: 16, exactMatches: 1, outcomeMatches: 0, goalError: 0 },
      { score: 8, exactMatches: 1, outcomeMatches: 0, goalError: 0 },
      { score: 8, exactMatches: 0, outcomeMatches: 1, goalError: 1 },
    ]);
    expect(jornadaRecord(scorer, players, jornada)("p0").calls).toMatchObject([
      { points: 16, isJoker: true },
    ]);
    const rankOf = (id) => rankByResult({ scorer, players, tallies: [] }, jornada, "m", id)(result);
    expect(["p0", "p1", "p2"].map(rankOf)).toEqual([1, 2, 2]);
  });
});

describe("a 1X2 pick", () => {
  test.each([
    ["classic", [4, 8, 0, 0]],
    ["four-three-two", [2, 4, 0, 0]],
    ["close-call", [2, 4, 0, 0]],
    ["add-up", [3, 6, 0, 0]],
    ["underdog", [4, 8, 0, 0]],
  ])("is paid by %s for its outcome alone, though its stand-in is the very score", (id, points) => {
    expect(paid(id, "1,1*,X,2")).toEqual(points);
  });

  test("is never exact and never some goals off", () => {
    const { players, jornada } = matchOf("1,2,");
    expect(tallyJornada(createScorer(classic), players, jornada)).toEqual([
      { score: 4, exactMatches: 0, outcomeMatches: 1, goalError: 0 },
      { score: 0, exactMatches: 0, outcomeMatches: 0, goalError: 0 },
      { score: 0, exactMatches: 0, outcomeMatches: 0, goalError: 0 },
    ]);
  });
});

test("a hidden match is not one that nobody picked", () => {
  const scorer = createScorer(classic);
  const { players, jornada } = matchOf("", ["m"]);
  expect(tallyJornada(scorer, players, jornada)[0].goalError).toBe(0);
  expect(jornadaRecord(scorer, players, jornada)("p0").played).toBe(0);
});

describe("a rule by degree", () => {
  const labels = { ca: "Grau", es: "Grado", en: "Degree" };
  const pays = (rule, points) => ({ rule, version: 1, points: { [type]: points } });
  const scorerWith = (times) =>
    createScorer({ ...classic, types: [type], tiers: [pays("degree", 3), pays("outcome", 1)] }, [
      { id: "degree", version: 1, labels, holds: () => true, times },
    ]);

  test("multiplies its points, and says by how much", () => {
    const [award] = awardsOf(
      scorerWith(() => 7),
      "1-0*",
    );
    expect(award).toMatchObject({ points: 42, reasons: [{ points: 21, times: 7 }] });
  });

  test("that holds no times is still the tier that holds", () => {
    expect(
      awardsOf(
        scorerWith(() => 0),
        "1-0",
      ),
    ).toEqual([{ hit: "exact", points: 0, reasons: [] }]);
  });

  test.each([-1, 101, 1.5, Number.NaN, "2", undefined])("fails by name if it answers %s", (answer) => {
    expect(() =>
      awardsOf(
        scorerWith(() => answer),
        "1-0",
      ),
    ).toThrow("rule_failed: degree@1");
  });

  test("pays against the crowd once for each whole fifth that was wrong", () => {
    const bonusOf = (right, wrong) =>
      paid("underdog", [...Array(right).fill("3-0"), ...Array(wrong).fill("0-0"), ""].join())[0] - 2;
    expect([
      bonusOf(1, 0),
      bonusOf(5, 1),
      bonusOf(4, 1),
      bonusOf(1, 1),
      bonusOf(1, 4),
      bonusOf(1, 99),
    ]).toEqual([0, 0, 1, 2, 4, 4]);
  });
});

describe("a tie-break of one's own", () => {
  const { players, jornada } = matchOf("2-0,3-0");
  const ranksBy = (merits) =>
    standings({
      ruleset: { ...classic, tieBreaks: [{ rule: "own", version: 1 }] },
      tieBreaks: [{ id: "own", version: 1, labels: { ca: "", es: "", en: "" }, merits }],
      players,
      jornadas: [jornada],
    }).map(({ id, rank }) => `${rank} ${id}`);

  test("separates those who are level", () => {
    expect(ranksBy((tally) => tally.map(({ goalError }) => goalError))).toEqual(["1 p1", "2 p0"]);
  });

  test.each([[[1]], [[1, 0.5]], [undefined]])("fails by name if it answers %j", (answer) => {
    expect(() => ranksBy(() => answer)).toThrow("rule_failed: own@1");
  });
});
