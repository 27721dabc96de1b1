import { type Instant, type Jornada, nextLockOf, type Season, teamsIn } from "@quiniela/domain";

/** A question to start from. Its `kind` names its texts. */
export interface Suggestion {
  readonly kind: "champion" | "finalists" | "relegated" | "topScorer" | "other";
  readonly options: readonly string[];
  readonly count: number;
  readonly points: number;
  readonly date?: Instant;
}

/** Filled with the season's teams, and closing with its next lock. With only one round type, it is a league. */
export function suggestionsFor(
  { ruleset }: Pick<Season, "ruleset">,
  jornadas: readonly Jornada[],
): Suggestion[] {
  const options = [...teamsIn(jornadas)].sort((a, b) => a.localeCompare(b));
  const [date] = jornadas.flatMap((jornada) => nextLockOf(jornada) ?? []).sort();
  return [
    { kind: "champion", options, count: 1, points: 10, date },
    ruleset.types.length > 1
      ? { kind: "finalists", options, count: 2, points: 5, date }
      : { kind: "relegated", options, count: 3, points: 5, date },
    { kind: "topScorer", options: [], count: 1, points: 10, date },
    { kind: "other", options: [], count: 1, points: 5, date },
  ];
}
