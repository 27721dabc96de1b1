import type { Swing } from "@quiniela/domain";
import type { TableRow } from "./standings-table";

/** Rows that show the places that they have moved and, if that `isProvisional`, the points that they owe to live scores. */
export function withSwings<Row extends TableRow>(
  rows: readonly Row[],
  swings: Readonly<Record<string, Swing>>,
  isProvisional = true,
): (Row & TableRow)[] {
  return rows.map((row) => ({
    ...row,
    movement: swings[row.id]?.places,
    provisional: isProvisional ? swings[row.id]?.points : undefined,
  }));
}
