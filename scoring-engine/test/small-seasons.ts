import fc from "fast-check";
import {
  builtInRulesets,
  builtInTieBreaks,
  classic,
  createScorer,
  createSheet,
  rankPlayers,
  tallyJornada,
} from "../src/index";

/** A rule file's rule: it pays the pool's least popular picks, and only for a result that nobody would pick. */
const underdog = {
  id: "underdog",
  version: 1,
  labels: { ca: "Rar", es: "Raro", en: "Odd" },
  holds: ({ prediction, result, pool }) =>
    result.teamA === 40 && pool.some(({ score, count }) => score === prediction && count === 1),
};
const withRuleFile = {
  ...classic,
  bonuses: [
    { rule: underdog.id, version: 1, points: Object.fromEntries(classic.types.map((type) => [type, 30])) },
  ],
};

const scorer = fc
  .tuple(fc.constantFrom(...builtInRulesets, withRuleFile), fc.shuffledSubarray([...builtInTieBreaks]))
  .map(([ruleset, tieBreaks]) =>
    createScorer({ ...ruleset, tieBreaks: tieBreaks.map(({ id, version }) => ({ rule: id, version })) }, [
      underdog,
    ]),
  );

export const scoreUpTo = (max) => fc.record({ teamA: fc.nat(max), teamB: fc.nat(max) });

const IDS = ["ana", "eva", "pau", "pol"];
const sometimes = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 5 });
export const picks = fc.array(sometimes(scoreUpTo(2)), { minLength: IDS.length, maxLength: IDS.length });

const match = fc.record({
  picks,
  result: scoreUpTo(2),
  status: fc.constantFrom(undefined, undefined, undefined, "void"),
});
const jornada = fc.record({
  type: fc.constantFrom("Fase de Liga", "Play-offs"),
  matches: fc.array(match, { minLength: 1, maxLength: 3 }),
});

/** Four players and up to three played jornadas, under any ruleset and tie-breaks, with some adjustments. */
export const smallSeason = fc
  .tuple(
    scorer,
    fc.array(jornada, { minLength: 1, maxLength: 3 }),
    fc.array(fc.integer({ min: -8, max: 8 }), { maxLength: 2 }),
  )
  .map(([scorer, jornadas, adjusted]) => ({
    scorer,
    players: IDS.map((id, index) => ({
      id,
      name: id,
      adjustments: [{ points: adjusted[index] ?? 0, after: jornadas.length }],
    })),
    jornadas: jornadas.map(withSheet),
  }));

/** A jornada from matches that carry their own picks, in the order of the players. */
export function withSheet({ type, matches }) {
  const predictions = matches.flatMap(({ picks }, match) =>
    picks.flatMap((score, player) => (score ? [{ playerId: IDS[player], matchId: `m${match}`, score }] : [])),
  );
  return {
    type,
    matches: matches.map((match, index) => ({ ...match, id: `m${index}` })),
    sheet: createSheet(predictions),
  };
}

export const withMatch = (jornada, id, changes) => ({
  ...jornada,
  matches: jornada.matches.map((match) => (match.id === id ? { ...match, ...changes } : match)),
});

export const settle = ({ scorer, players }, jornadas) => ({
  scorer,
  players,
  tallies: jornadas.map((jornada) => tallyJornada(scorer, players, jornada)),
});

/** The real table, as the standings page works it out. */
export const tableOf = (season, jornadas) =>
  rankPlayers(season.scorer, season.players, settle(season, jornadas).tallies);
