import type { Match } from "@quiniela/domain";
import { type ImportTarget, planImport, type Reading, unknownSpellings } from "@quiniela/importers/portable";
import type { Score } from "@quiniela/scoring-engine";

interface Waiting {
  /** Scores that the provider may have got wrong. */
  readonly doubts: readonly {
    readonly match: Match;
    readonly score: Score;
    readonly jornada: { readonly key: string; readonly name: string };
  }[];
  /** How many team names are new to the season. */
  readonly names: number;
  /** How many of the provider's matches are not in the season. */
  readonly leftOut: number;
}

/** What a sync leaves to an admin. */
export function waitingIn(reading: Reading, target: ImportTarget): Waiting {
  const { jornadas } = planImport(reading.jornadas, target);
  const matches = jornadas.flatMap((jornada) => jornada.matches.map((match) => ({ ...match, jornada })));
  return {
    doubts: matches.flatMap(({ before: match, doubtfulScore: score, jornada }) =>
      match && score ? [{ match, score, jornada }] : [],
    ),
    names: unknownSpellings(reading.jornadas, target).length,
    leftOut:
      matches.filter(({ before }) => !before).length + jornadas.flatMap(({ clashes }) => clashes).length,
  };
}
