import {
  type Answers,
  isLocked,
  type Jornada,
  matchesToCreate,
  type Question,
  type Season,
} from "@quiniela/domain";
import type { ScoredSeason } from "@quiniela/host";
import { countingResult, createSheet, type Sheet } from "@quiniela/scoring-engine";
import { type TitleRace, titleRace } from "@quiniela/scoring-engine/outlook";

export interface RaceFacts {
  readonly season: Season;
  readonly scored: ScoredSeason;
  readonly jornadas: readonly Jornada[];
  /** A finished season has nothing left to play, whatever results it lacks. */
  readonly isFinished: boolean;
  /** By jornada id, of each pending one with a locked match. */
  readonly sheets: ReadonlyMap<string, Sheet | undefined>;
  readonly questions: readonly Question[];
  /** By question id, of those that have closed and have been fetched. The rest are taken as hidden. */
  readonly answers: Readonly<Record<string, Answers>>;
}

/** Whether a jornada has a match that may yet count. */
export function isPending({ matches }: Jornada): boolean {
  return !matches.every(countingResult);
}

/** The questions that may yet pay. It goes by the points that the table holds, so none is left out of both. */
function undecided(questions: readonly Question[], { adjustments = [] }: ScoredSeason): Question[] {
  return questions.filter(
    ({ id, decided }) => !decided || !adjustments.some((paid) => paid.id === id && !paid.isPartial),
  );
}

export function raceOf({
  season,
  scored,
  jornadas,
  isFinished,
  sheets,
  questions,
  answers,
}: RaceFacts): TitleRace {
  const pending = isFinished ? [] : jornadas.filter(isPending);
  const tallies = scored.tallies.filter((_, index) => !pending.includes(scored.jornadas[index] as Jornada));
  return titleRace(
    { ...scored, tallies },
    {
      pick: season.pick,
      hasJokers: season.hasJokers,
      pending: pending.map((jornada) => ({ ...jornada, sheet: hidingOpen(jornada, sheets.get(jornada.id)) })),
      toCreate: isFinished ? [] : matchesToCreate(season.ruleset.types, season.expectedMatches, jornadas),
      questions: undecided(isFinished ? [] : questions, scored).map(({ id, points, count }) => ({
        points,
        count,
        answers: answers[id],
      })),
    },
  );
}

/** A jornada has no sheet before its first lock, and the one held may be from before a match was reopened. */
function hidingOpen(jornada: Jornada, sheet = createSheet([])): Sheet {
  const open = jornada.matches.filter((match) => !isLocked(jornada, match)).map(({ id }) => id);
  return { ...sheet, hidden: [...(sheet.hidden ?? []), ...open] };
}
