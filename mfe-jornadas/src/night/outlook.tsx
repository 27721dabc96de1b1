import { isLocked, type Jornada } from "@quiniela/domain";
import { Slot } from "@quiniela/host";
import { isUnplayed } from "@quiniela/scoring-engine";
import type { ReactNode } from "react";
import { scoredView } from "../scored/scored-view";
import { ImagineResults } from "./imagine-results";
import { useNight } from "./night";

/** What is at stake in the locked matches that are left. It is an extra: until it is ready, it draws nothing. */
export const Outlook = scoredView(function Outlook({ jornada }: { readonly jornada: Jornada }): ReactNode {
  const night = useNight(jornada);
  const unplayed = jornada.matches.filter((match) => isLocked(jornada, match) && isUnplayed(match));
  if (unplayed.length === 0 || night.status !== "ready" || night.value.sheet.players.length === 0)
    return null;
  return (
    <>
      <ImagineResults night={night.value} unplayed={unplayed} />
      <Slot name="whoCanWin" />
    </>
  );
});
