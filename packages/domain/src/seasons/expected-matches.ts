import { isObject } from "../is-object";
import type { Jornada } from "../jornadas/jornada";
import { LIMITS } from "../limits";
import { Refusal } from "../refusal";

/** How many matches of each type a whole season has. Of a type that is not named, nobody knows. */
export type ExpectedMatches = Readonly<Record<string, number>>;

export const CHAMPIONS_LEAGUE_MATCHES: ExpectedMatches = {
  "Fase de Liga": 144,
  "Play-offs": 16,
  Octavos: 16,
  Quartos: 8,
  Semis: 4,
  Final: 1,
};

/** Checks the counts of the given types, and drops any other. One that is left out is the Champions League's. */
export function parseExpectedMatches(value: unknown, types: readonly string[]): ExpectedMatches {
  const given = value ?? {};
  if (!isObject(given)) throw new Refusal("invalid_body", { field: "expectedMatches" });
  const counts = new Map([...Object.entries(CHAMPIONS_LEAGUE_MATCHES), ...Object.entries(given)]);
  const limit = LIMITS.jornadasPerSeason * LIMITS.matchesPerJornada;
  const known = types.filter((type) => counts.has(type));
  return Object.fromEntries(
    known.map((type) => {
      const count = counts.get(type);
      if (typeof count === "number" && Number.isInteger(count) && count >= 0 && count <= limit)
        return [type, count];
      throw new Refusal("invalid_match_count", { field: `expectedMatches.${type}`, limit });
    }),
  );
}

/** For each type: how many matches are expected but not created yet, and how many jornadas it has. */
export function matchesToCreate(
  types: readonly string[],
  expected: ExpectedMatches,
  jornadas: readonly Pick<Jornada, "type" | "matches">[],
): { type: string; matches: number; jornadas: number }[] {
  const counts = new Map(Object.entries(expected));
  return types.map((type) => {
    const ofType = jornadas.filter((jornada) => jornada.type === type);
    const created = ofType.flatMap(({ matches }) => matches).length;
    const matches = Math.max(0, (counts.get(type) ?? Number.POSITIVE_INFINITY) - created);
    return { type, matches, jornadas: ofType.length };
  });
}
