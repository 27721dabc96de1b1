import { generateSeason } from "@quiniela/demo-data";
import { parseInstant, playersOf } from "@quiniela/domain";
import {
  builtInRulesets,
  builtInTieBreaks,
  classic,
  createScorer,
  createSheet,
  rankPlayers,
  referenceTo,
  standings,
} from "@quiniela/scoring-engine";

const score = (text) => {
  const [teamA, teamB] = text.split("-").map(Number);
  return { teamA, teamB };
};

/** A sheet's cell, such as `2-1`, `X` or `2-1*`. */
const predicted = (cell) => {
  const text = cell.replace("*", "");
  return { score: text.includes("-") ? score(text) : { outcome: text }, isJoker: text !== cell };
};

/** The table of one jornada, from each player's picks in the order of `results`. */
function table(results, picksByName, { type = "Fase de Liga", hidden, ...season } = {}) {
  const players = Object.keys(picksByName).map((name) => ({ id: name, name }));
  const predictions = players.flatMap(({ id }) =>
    picksByName[id].map((pick, index) => ({ playerId: id, matchId: `m${index}`, ...predicted(pick) })),
  );
  const matches = results.map((result, index) => ({ id: `m${index}`, result: score(result) }));
  const jornadas = [{ type, matches, sheet: createSheet(predictions, hidden && { hidden }) }];
  return standings({ ruleset: classic, players, jornadas, ...season }).map(
    (row) => `${row.rank} ${row.name} ${row.score}`,
  );
}

const rulesetOf = (id) => builtInRulesets.find((ruleset) => ruleset.id === id);

/** What each pick of one match earns, in the order given. */
function paid(id, result, picks, type) {
  const picksByName = Object.fromEntries(picks.map((pick, index) => [`P${index}`, [pick]]));
  const rows = table([result], picksByName, { ruleset: rulesetOf(id), type }).map((row) => row.split(" "));
  return picks.map((_, index) => Number(rows.find(([, name]) => name === `P${index}`)[2]));
}

const times = (count, pick) => Array.from({ length: count }, () => pick);

const alone = {
  id: "alone",
  version: 1,
  holds: ({ prediction, pool }) => pool.some((pick) => pick.score === prediction && pick.count === 1),
};

const members = (...names) =>
  names.map(([firstName, lastName], index) => ({ id: String(index), firstName, lastName, isViewer: false }));

/** Each is a calculation and its right answer. */
export const VECTORS = {
  "each type's points for an exact score and an outcome": [
    () => classic.types.flatMap((type) => table(["2-1"], { A: ["2-1"], B: ["1-0"] }, { type })),
    [
      [8, 4],
      [20, 10],
      [30, 15],
      [40, 20],
      [50, 25],
      [75, 40],
    ].flatMap(([exact, outcome]) => [`1 A ${exact}`, `2 B ${outcome}`]),
  ],
  "four-three-two, for a win and for a draw": [
    () => [
      paid("four-three-two", "2-1", ["2-1", "3-2", "3-1", "1-2", "1-1"]),
      paid("four-three-two", "1-1", ["1-1", "2-2", "1-0"]),
    ],
    [
      [4, 3, 2, 0, 0],
      [4, 2, 0],
    ],
  ],
  "close-call, for a win and for a draw": [
    () => [
      paid("close-call", "2-1", ["2-1", "2-0", "3-1", "1-0", "3-2", "3-0", "4-3", "4-1", "1-1"]),
      paid("close-call", "1-1", ["0-0", "2-2", "3-3", "2-1"]),
    ],
    [
      [6, 3, 3, 3, 3, 2, 2, 2, 0],
      [3, 3, 2, 0],
    ],
  ],
  "add-up, for a win and for a draw": [
    () => [
      paid("add-up", "2-1", ["2-1", "1-0", "2-0", "3-0", "1-1", "1-2"]),
      paid("add-up", "1-1", ["1-1", "1-1", "0-0", "1-0"]),
    ],
    [
      [15, 6, 5, 3, 2, 0],
      [10, 10, 6, 2],
    ],
  ],
  "add-up's rare exact score: alone, at a tenth of the picks, and just under": [
    () =>
      [
        [1, 0],
        [2, 18],
        [2, 19],
      ].map(([right, wrong]) => paid("add-up", "2-1", [...times(right, "2-1"), ...times(wrong, "0-0")])[0]),
    [15, 10, 15],
  ],
  "double from the quarter-finals and triple in the final": [
    () =>
      ["four-three-two", "close-call", "add-up"].map((id) =>
        classic.types.flatMap((type) => paid(id, "2-1", ["2-1"], type)),
      ),
    [
      [4, 4, 4, 8, 8, 12],
      [6, 6, 6, 12, 12, 18],
      [15, 15, 15, 30, 30, 45],
    ],
  ],
  "a tie-break on goal error": [
    () =>
      table(
        ["2-1"],
        { Ana: ["4-0"], Pau: ["2-0"], Eva: [], Pol: ["0-3"] },
        { ruleset: { ...classic, tieBreaks: [{ rule: "least-goal-error", version: 1 }] } },
      ),
    ["1 Pau 4", "2 Ana 4", "3 Pol 0", "4 Eva 0"],
  ],
  "shared ranks, listed by exact scores": [
    () => table(["1-0", "1-0"], { Ana: ["2-0", "2-0"], Pau: ["1-0"], Eva: ["1-0", "1-0"], Pol: [] }),
    ["1 Eva 16", "2 Pau 8", "2 Ana 8", "4 Pol 0"],
  ],
  "names in order without case or accents": [
    () =>
      rankPlayers(
        createScorer(classic),
        ["Zoe", "Èric", "adrià", "Eva", "Àlex", "🏆"].map((name) => ({ id: name, name })),
        [],
      ).map(({ name }) => name),
    ["adrià", "Àlex", "Èric", "Eva", "Zoe", "🏆"],
  ],
  "a plugin that asks how the pool picked": [
    () => {
      const ruleset = {
        ...classic,
        types: ["Final"],
        bonuses: [{ rule: "alone", version: 1, points: { Final: 5 } }],
      };
      return table(
        ["1-1"],
        { A: ["1-1"], B: ["0-0"], C: ["0-0"] },
        { type: "Final", ruleset, rules: [alone] },
      );
    },
    ["1 A 80", "2 B 40", "2 C 40"],
  ],
  "namesakes told apart": [
    () =>
      playersOf(members(["Núria", "Álvarez"], ["nuria", "Alonso"], ["Pau", "Roca"])).map(({ name }) => name),
    ["Núria Álv.", "nuria Alo.", "Pau"],
  ],
  "a joker doubles a tier and its bonuses, and leaves an exact score as rare as it was": [
    () => [paid("add-up", "2-1", ["2-1*", "1-0*", "1-0", "0-3*"]), paid("add-up", "2-1", ["2-1*", "2-1"])],
    [
      [30, 12, 6, 0],
      [20, 10],
    ],
  ],
  "1X2 pays the outcome's row, even when the result is 1-0": [
    () => [paid("classic", "1-0", ["1", "1*", "X", "2"]), paid("add-up", "0-0", ["X", "1"], "Final")],
    [
      [4, 8, 0, 0],
      [9, 0],
    ],
  ],
  "underdog, by the fifths that were wrong": [
    () => [
      ...[0, 1, 2, 4, 16, 99].map(
        (wrong) => paid("underdog", "2-1", [...times(4, "2-1"), ...times(wrong, "0-0")])[0],
      ),
      paid("underdog", "0-2", ["2*", "1", "X"], "Final")[0],
    ],
    [4, 5, 5, 6, 8, 8, 30],
  ],
  "a hidden match pays nobody": [
    () => table(["1-0", "1-0"], { Ana: ["2-0", "1-0*"], Pau: ["1-0", "0-0"] }, { hidden: ["m1"] }),
    ["1 Pau 8", "2 Ana 4"],
  ],
  "a tie-break of the caller's": [
    () =>
      table(
        ["1-0"],
        { Ana: ["2-0"], Pau: ["4-0"] },
        {
          ruleset: { ...classic, tieBreaks: [{ rule: "wildest", version: 1 }] },
          tieBreaks: [
            { id: "wildest", version: 1, merits: (tally) => tally.map(({ goalError }) => goalError) },
          ],
        },
      ),
    ["1 Pau 4", "2 Ana 4"],
  ],
  "instants in any zone": [
    () =>
      ["2026-10-20T21:00+02:00", "2026-11-03 20:00:00.5Z", "2026-02-30T10:00Z"].map(
        (text) => parseInstant(text) ?? null,
      ),
    ["2026-10-20T19:00:00.000Z", "2026-11-03T20:00:00.500Z", null],
  ],
};

/** The answer to every vector and the table of a whole generated season under each ruleset, as JSON. */
export function answers() {
  const { members: everyone, jornadas } = generateSeason({ seed: 7, players: 30 });
  const scorable = jornadas.map((jornada) => ({ ...jornada, sheet: createSheet(jornada.predictions) }));
  return JSON.stringify({
    vectors: Object.fromEntries(Object.entries(VECTORS).map(([name, [calculate]]) => [name, calculate()])),
    seasons: builtInRulesets.map((ruleset) =>
      standings({
        ruleset: { ...ruleset, tieBreaks: builtInTieBreaks.map(referenceTo) },
        players: playersOf(everyone),
        jornadas: scorable,
      }),
    ),
  });
}
