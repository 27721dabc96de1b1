import type { Swing } from "@quiniela/domain";
import type { StandingsRow } from "@quiniela/scoring-engine";
import type { TableRow } from "./standings-table";

/** Rows that show what they owe to live scores. */
export function withSwings(
  rows: readonly StandingsRow[],
  swings: Readonly<Record<string, Swing>>,
): TableRow[] {
  return rows.map((row) => ({
    ...row,
    movement: swings[row.id]?.places,
    provisional: swings[row.id]?.points,
  }));
}
