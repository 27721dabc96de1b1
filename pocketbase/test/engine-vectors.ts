import { generateSeason } from "@quiniela/demo-data";
import { parseInstant, playersOf } from "@quiniela/domain";
import { classic, createScorer, createSheet, rankPlayers, standings } from "@quiniela/scoring-engine";

const score = (text) => {
  const [teamA, teamB] = text.split("-").map(Number);
  return { teamA, teamB };
};

/** The table of one jornada, from each player's picks in the order of `results`. */
function table(results, picksByName, { type = "Fase de Liga", ...season } = {}) {
  const players = Object.keys(picksByName).map((name) => ({ id: name, name }));
  const predictions = players.flatMap(({ id }) =>
    picksByName[id].map((pick, index) => ({ playerId: id, matchId: `m${index}`, score: score(pick) })),
  );
  const matches = results.map((result, index) => ({ id: `m${index}`, result: score(result) }));
  const jornadas = [{ type, matches, sheet: createSheet(predictions) }];
  return standings({ ruleset: classic, players, jornadas, ...season }).map(
    (row) => `${row.rank} ${row.name} ${row.score}`,
  );
}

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
  "instants in any zone": [
    () =>
      ["2026-10-20T21:00+02:00", "2026-11-03 20:00:00.5Z", "2026-02-30T10:00Z"].map(
        (text) => parseInstant(text) ?? null,
      ),
    ["2026-10-20T19:00:00.000Z", "2026-11-03T20:00:00.500Z", null],
  ],
};

/** The answer to every vector and the table of a whole generated season, as JSON. */
export function answers() {
  const { members: everyone, jornadas } = generateSeason({ seed: 7, players: 30 });
  return JSON.stringify({
    vectors: Object.fromEntries(Object.entries(VECTORS).map(([name, [calculate]]) => [name, calculate()])),
    season: standings({
      ruleset: classic,
      players: playersOf(everyone),
      jornadas: jornadas.map((jornada) => ({ ...jornada, sheet: createSheet(jornada.predictions) })),
    }),
  });
}
