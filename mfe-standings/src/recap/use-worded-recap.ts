import type { Jornada } from "@quiniela/domain";
import { useFormats, useSeason } from "@quiniela/ui";
import type { SeasonWithSheets } from "../page/use-season-with-sheets";
import { seasonRecap } from "./season-recap";
import { useT } from "./texts";
import { type WordedRecap, wordRecap } from "./word-recap";

export function useWordedRecap(season: SeasonWithSheets, jornada: Jornada): WordedRecap {
  const t = useT();
  const { list } = useFormats();
  return wordRecap(seasonRecap(season, jornada), jornada, useSeason().name, { t, list });
}
