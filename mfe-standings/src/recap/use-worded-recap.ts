import type { Jornada } from "@quiniela/domain";
import { useTeams } from "@quiniela/game-ui";
import { resultOf, useSeason } from "@quiniela/host";
import { useFormats, useJornadaName } from "@quiniela/ui";
import type { SeasonWithSheets } from "../season/use-season-with-sheets";
import { seasonRecap } from "./season-recap";
import { useT } from "./texts";
import { type WordedRecap, wordRecap } from "./word-recap";

export function useWordedRecap(season: SeasonWithSheets, jornada: Jornada): WordedRecap {
  const t = useT();
  const { list } = useFormats();
  const teamOf = useTeams();
  const matches = jornada.matches.map((match) => ({
    ...match,
    teamA: teamOf(match.teamA).shortName,
    teamB: teamOf(match.teamB).shortName,
  }));
  const asShown = { ...jornada, name: useJornadaName()(jornada), matches };
  return wordRecap(resultOf(seasonRecap(season, jornada)), asShown, useSeason().name, { t, list });
}
