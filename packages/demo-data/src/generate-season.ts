import type { Account } from "@quiniela/domain";
import type { Prediction, Score } from "@quiniela/scoring-engine";
import { CLUBS } from "./clubs";
import { generateMembers } from "./people";
import { createRandom, type Random } from "./random";

export interface GeneratedMatch {
  /** Stands in for the id that a server would give. */
  readonly id: string;
  readonly teamA: string;
  readonly teamB: string;
  readonly result: Score;
}

export interface GeneratedJornada {
  readonly name: string;
  readonly type: string;
  readonly matches: readonly GeneratedMatch[];
  /** Players sometimes forget a match, or a whole jornada. */
  readonly predictions: readonly Prediction[];
}

/** A whole season with no dates: who uses it decides how much of it has been played. */
export interface GeneratedSeason {
  readonly members: readonly Account[];
  readonly jornadas: readonly GeneratedJornada[];
}

type Pairing = readonly [home: string, away: string];

const KNOCKOUTS = [
  { type: "Play-offs", name: "Play-offs", clubs: CLUBS.slice(8, 24) },
  { type: "Octavos", name: "Vuitens", clubs: CLUBS.slice(0, 16) },
  { type: "Quartos", name: "Quarts", clubs: CLUBS.slice(0, 8) },
  { type: "Semis", name: "Semifinals", clubs: CLUBS.slice(0, 4) },
];

/** 189 matches in 17 jornadas, in the shape of the Champions League, with everyone's picks. */
export function generateSeason({ seed, players }: { seed: number; players: number }): GeneratedSeason {
  const random = createRandom(seed);
  const members = generateMembers(players);
  const jornadas = drawRounds(random).map(({ name, type, pairings }, round) => {
    const matches = pairings.map((pairing, index) => ({
      id: `m${1_800_000_000_000 + round * 100 + index}`,
      teamA: pairing[0],
      teamB: pairing[1],
      result: play(pairing, random),
    }));
    return { name, type, matches, predictions: members.flatMap(({ id }) => predict(id, matches, random)) };
  });
  return { members, jornadas };
}

function drawRounds(random: Random): { name: string; type: string; pairings: Pairing[] }[] {
  const league = Array.from({ length: 8 }, (_, index) => ({
    name: `Jornada ${index + 1}`,
    type: "Fase de Liga",
    pairings: pairUp(random.shuffle(CLUBS)),
  }));
  const knockouts = KNOCKOUTS.flatMap(({ type, name, clubs }) => {
    const firstLegs = pairUp(random.shuffle(clubs));
    return [
      { name: `${name} · anada`, type, pairings: firstLegs },
      { name: `${name} · tornada`, type, pairings: firstLegs.map(([home, away]): Pairing => [away, home]) },
    ];
  });
  return [...league, ...knockouts, { name: "Final", type: "Final", pairings: pairUp(CLUBS.slice(0, 2)) }];
}

function pairUp(clubs: readonly string[]): Pairing[] {
  const half = clubs.length / 2;
  return clubs.slice(0, half).map((home, index) => [home, clubs[half + index] ?? home]);
}

function play([home, away]: Pairing, random: Random): Score {
  const edge = (CLUBS.indexOf(away) - CLUBS.indexOf(home)) / CLUBS.length;
  return { teamA: random.goals(1.55 + edge), teamB: random.goals(1.2 - edge) };
}

function predict(playerId: string, matches: readonly GeneratedMatch[], random: Random): Prediction[] {
  if (random.next() < 0.04) return [];
  return matches
    .filter(() => random.next() >= 0.02)
    .map(({ id, teamA, teamB }) => {
      const guess = play([teamA, teamB], random);
      // People rarely bet on a rout.
      return {
        playerId,
        matchId: id,
        score: { teamA: Math.min(guess.teamA, 4), teamB: Math.min(guess.teamB, 3) },
      };
    });
}
