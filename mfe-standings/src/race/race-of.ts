import { isLocked, type Jornada, matchesToCreate, type Season } from "@quiniela/domain";
import { countingResult, createSheet, type Sheet } from "@quiniela/scoring-engine";
import { type TitleRace, titleRace } from "@quiniela/scoring-engine/outlook";
import type { ScoredSeason } from "@quiniela/ui";

export interface RaceFacts {
  readonly season: Season;
  readonly scored: ScoredSeason;
  readonly jornadas: readonly Jornada[];
  /** A finished season has nothing left to play, whatever results it lacks. */
  readonly isFinished: boolean;
  /** By jornada id, of each pending one with a locked match. */
  readonly sheets: ReadonlyMap<string, Sheet | undefined>;
}

/** Whether a jornada has a match that may yet count. */
export function isPending({ matches }: Jornada): boolean {
  return !matches.every(countingResult);
}

export function raceOf({ season, scored, jornadas, isFinished, sheets }: RaceFacts): TitleRace {
  const pending = isFinished ? [] : jornadas.filter(isPending);
  const tallies = scored.tallies.filter((_, index) => !pending.includes(scored.jornadas[index] as Jornada));
  return titleRace(
    { ...scored, tallies },
    {
      pick: season.pick,
      hasJokers: season.hasJokers,
      pending: pending.map((jornada) => ({ ...jornada, sheet: hidingOpen(jornada, sheets.get(jornada.id)) })),
      toCreate: isFinished ? [] : matchesToCreate(season.ruleset.types, season.expectedMatches, jornadas),
    },
  );
}

/** A jornada has no sheet before its first lock, and the one held may be from before a match was reopened. */
function hidingOpen(jornada: Jornada, sheet = createSheet([])): Sheet {
  const open = jornada.matches.filter((match) => !isLocked(jornada, match)).map(({ id }) => id);
  return { ...sheet, hidden: [...(sheet.hidden ?? []), ...open] };
}
