import fc from "fast-check";
import {
  builtInRulesets,
  builtInTieBreaks,
  classic,
  createScorer,
  createSheet,
  outcomeOf,
  rankPlayers,
  tallyJornada,
} from "../src/index";

/** A rule file's rule: it pays the crowd's least popular picks, by degree, and only for a result that nobody would pick. */
const oddity = {
  id: "oddity",
  version: 1,
  labels: { ca: "Rar", es: "Raro", en: "Odd" },
  holds: ({ prediction, result, pool }) =>
    result.teamA === 40 && pool.some(({ score, count }) => score === prediction && count === 1),
  times: ({ pool }) => pool.length,
};
const withRuleFile = {
  ...classic,
  bonuses: [
    { rule: oddity.id, version: 1, points: Object.fromEntries(classic.types.map((type) => [type, 30])) },
  ],
};

const scorer = fc
  .tuple(fc.constantFrom(...builtInRulesets, withRuleFile), fc.shuffledSubarray([...builtInTieBreaks]))
  .map(([ruleset, tieBreaks]) =>
    createScorer({ ...ruleset, tieBreaks: tieBreaks.map(({ id, version }) => ({ rule: id, version })) }, [
      oddity,
    ]),
  );

export const scoreUpTo = (max) => fc.record({ teamA: fc.nat(max), teamB: fc.nat(max) });

export const IDS = ["ana", "eva", "pau", "pol"];
const sometimes = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 5 });
const picks = fc.array(sometimes(scoreUpTo(2)), { minLength: IDS.length, maxLength: IDS.length });

const match = fc.record({
  picks,
  result: scoreUpTo(2),
  status: fc.constantFrom(undefined, undefined, undefined, "void"),
});
const jornada = fc.record({
  type: fc.constantFrom("Fase de Liga", "Play-offs"),
  matches: fc.array(match, { minLength: 1, maxLength: 3 }),
  jokerPlaces: fc.array(fc.nat(3), { minLength: IDS.length, maxLength: IDS.length }),
});

/** Four players and up to three played jornadas, in any game, under any ruleset and tie-breaks, with some adjustments. */
export const smallSeason = fc
  .tuple(
    scorer,
    fc.array(jornada, { minLength: 1, maxLength: 3 }),
    fc.array(fc.integer({ min: -8, max: 8 }), { maxLength: 2 }),
    fc.record({ pick: fc.constantFrom("score", "score", "outcome"), hasJokers: fc.boolean() }),
  )
  .map(([scorer, jornadas, adjusted, game]) => ({
    ...game,
    scorer,
    players: IDS.map((id, index) => ({
      id,
      name: id,
      adjustments: [{ points: adjusted[index] ?? 0, after: jornadas.length }],
    })),
    jornadas: jornadas.map((jornada) => withSheet(playedAs(game, jornada))),
  }));

function playedAs({ pick, hasJokers }, { type, matches, jokerPlaces }) {
  const inGame = (match, index) => ({
    ...match,
    picks: match.picks.map((score) => (score && pick === "outcome" ? { outcome: outcomeOf(score) } : score)),
    jokers: [...IDS.keys()].filter(
      (seat) => hasJokers && matches.length > 1 && match.picks[seat] && jokerPlaces[seat] === index,
    ),
  });
  return { type, matches: matches.map(inGame) };
}

/** A jornada from matches that carry their own picks, in the order of the players, and the seats of their `jokers`. */
export function withSheet({ type, matches: given }) {
  const matches = given.map((match, index) => ({ ...match, id: `m${index}` }));
  const predictions = matches.flatMap(({ id, picks, jokers, status }) =>
    picks.flatMap((score, seat) =>
      score
        ? { playerId: IDS[seat], matchId: id, score, isJoker: status !== "void" && jokers?.includes(seat) }
        : [],
    ),
  );
  const hidden = matches.filter(({ isHidden }) => isHidden).map(({ id }) => id);
  return { type, matches, sheet: createSheet(predictions, { hidden }) };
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
