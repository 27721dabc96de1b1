import type { Jornada, Season } from "@quiniela/domain";
import type { ImportMemory, ImportRequest, ImportTarget } from "@quiniela/importers/portable";

export function importTarget(
  memory: ImportMemory,
  { ruleset, lock }: Season,
  jornadas: readonly Jornada[],
  now: number,
): ImportTarget {
  return { ...memory, jornadas, types: ruleset.types, lock, now };
}

/** What an import stands on. */
export function revisionsOf(season: Season, jornadas: readonly Jornada[]): ImportRequest["revisions"] {
  return Object.fromEntries([season, ...jornadas].map(({ id, revision }) => [id, revision]));
}
