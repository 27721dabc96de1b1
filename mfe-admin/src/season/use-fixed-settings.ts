import { hasLocks } from "@quiniela/domain";
import { useFetched, useHost, useJornadas, useSeason, useSheets } from "@quiniela/host";
import { JOKER } from "@quiniela/scoring-engine";
import { useJornadaName } from "@quiniela/ui";
import { fetchPickedJornadas } from "../commands/picks-import";
import { useT } from "../texts";
import type { FixedSettings } from "./game-fields";

/** What the server would refuse to change, as far as is known yet. It has the last word on a save. */
export function useFixedSettings(): FixedSettings {
  const t = useT();
  const host = useHost();
  const nameOf = useJornadaName();
  const season = useSeason();
  const begun = useJornadas().filter(hasLocks);
  const partlyLocked = begun.find(({ isClosed }) => !isClosed);
  const picked = useFetched(() => fetchPickedJornadas(host), season.id);
  const sheets = useSheets(season.hasJokers ? begun : []);
  const isJokerSpent =
    sheets.status === "ready" &&
    sheets.value.some(({ picks }) => Object.values(picks).some((line) => line.includes(JOKER)));

  return {
    lock: partlyLocked && t("game.partlyLocked", { jornada: nameOf(partlyLocked) }),
    pick:
      picked.status === "ready" && picked.value.pickedIds.length > 0
        ? t("error.season_has_picks")
        : undefined,
    hasJokers: isJokerSpent ? t("error.joker_spent") : undefined,
  };
}
