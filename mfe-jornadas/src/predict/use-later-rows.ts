import type { Jornada, Match, Picks } from "@quiniela/domain";
import { useDeferredValue } from "react";
import { byKickoff } from "../rows/by-kickoff";

/** As many as a tall phone shows. */
const FIRST_ROWS = 7;

/**
 * The matches that the form's first drawing leaves as empty rows, for the next to fill: those below the first
 * screen, which may have been scrolled to the first match that lacks a prediction.
 */
export function useLaterRows(jornada: Jornada, open: readonly Match[], picks: Picks): Match[] {
  if (!useDeferredValue(false, true)) return [];
  const rows = byKickoff(jornada, open);
  const firstGap = rows.findIndex(({ id }) => !picks[id]);
  return rows.slice(Math.max(FIRST_ROWS, firstGap + 3));
}
