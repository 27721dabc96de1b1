import { useGradualCount } from "@quiniela/ui";
import type { ReactNode } from "react";
import type { SeasonRow } from "../season/season-rows";
import { PoolTable } from "./pool-table";

/** In em. */
const [HEAD_HEIGHT, ROW_HEIGHT] = [2.36, 3];
/** These cost a phone as much as the rest, since they are the first to use the table's fonts. */
const FIRST_ROWS = 2;

/** Lays a table out over the two frames after the podium's, unseen in the room kept for it, so that no tap waits. */
export function StagedTable({ rows }: { readonly rows: readonly SeasonRow[] }): ReactNode {
  const stage = useGradualCount(2, 1);
  const isWhole = stage === 2;
  const height = `${HEAD_HEIGHT + ROW_HEIGHT * rows.length}em`;
  return (
    <div style={isWhole ? undefined : { height, visibility: "hidden" }}>
      {stage > 0 && <PoolTable rows={isWhole ? rows : rows.slice(0, FIRST_ROWS)} />}
    </div>
  );
}
