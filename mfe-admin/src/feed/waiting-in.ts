import type { Match } from "@quiniela/domain";
import {
  type ImportTarget,
  isOtherSeason,
  planImport,
  type Reading,
  unknownSpellings,
} from "@quiniela/importers/portable";
import type { Score } from "@quiniela/scoring-engine";

interface Waiting {
  /** The provider's dates are not this season's, so everything waits and nothing else is counted. */
  readonly isOtherSeason: boolean;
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
  if (isOtherSeason(reading.jornadas, target.jornadas))
    return { isOtherSeason: true, doubts: [], names: 0, leftOut: 0 };
  const { jornadas } = planImport(reading.jornadas, target);
  const matches = jornadas.flatMap((jornada) => jornada.matches.map((match) => ({ ...match, jornada })));
  return {
    isOtherSeason: false,
    doubts: matches.flatMap(({ before: match, doubtfulScore: score, jornada }) =>
      match && score ? [{ match, score, jornada }] : [],
    ),
    names: unknownSpellings(reading.jornadas, target).length,
    leftOut:
      matches.filter(({ before }) => !before).length + jornadas.flatMap(({ clashes }) => clashes).length,
  };
}
