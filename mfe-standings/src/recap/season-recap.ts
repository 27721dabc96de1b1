import { isUpcoming, type Jornada } from "@quiniela/domain";
import { remember, resultOf, type Work } from "@quiniela/host";
import { type Scorer, type Sheet, type Tally } from "@quiniela/scoring-engine";
import { type Recap, recapOf } from "@quiniela/scoring-engine/highlights";
import { rankingOf, rankingWithout } from "../season/rankings";
import type { SeasonWithSheets } from "../season/use-season-with-sheets";

/** The jornadas that have a recap: those played to the end, postponed matches apart. */
export function recappedJornadas({ jornadas, players }: SeasonWithSheets): Jornada[] {
  return players.length === 0 ? [] : jornadas.filter((jornada) => !isUpcoming(jornada));
}

/** The recap of one of the season's jornadas. A goal in a later one does not work it out again. */
export function seasonRecap(season: SeasonWithSheets, jornada: Jornada): Work<Recap> {
  const { jornadas, sheets, players, scorer, tallies } = season;
  const index = jornadas.indexOf(jornada);
  return recapAfter(jornada, sheets[index] as Sheet, players, scorer, ...tallies.slice(0, index + 1));
}

/** The two tables that a recap compares, and then the recap: each is a task's worth of work. */
export function recapSteps(season: SeasonWithSheets, jornada: Jornada): Work<object>[] {
  const tallies = season.tallies.slice(0, season.jornadas.indexOf(jornada) + 1);
  const upToIt = { ...season, tallies };
  return [rankingWithout(upToIt, tallies.length - 1), rankingOf(upToIt), seasonRecap(season, jornada)];
}

const recapAfter = remember(
  (
    jornada: Jornada,
    sheet: Sheet,
    players: SeasonWithSheets["players"],
    scorer: Scorer,
    ...tallies: Tally[]
  ) => ({
    compute: () =>
      recapOf({
        scorer,
        players,
        jornada: { ...jornada, sheet },
        tally: tallies.at(-1) ?? [],
        before: resultOf(rankingWithout({ scorer, players, tallies }, tallies.length - 1)),
        after: resultOf(rankingOf({ scorer, players, tallies })),
      }),
  }),
);
