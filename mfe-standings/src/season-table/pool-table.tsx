import { useSeason, useSession } from "@quiniela/host";
import type { ReactNode } from "react";
import { playerPath } from "../paths";
import type { SeasonRow } from "../season/season-rows";
import { tableLabels } from "../table/table-texts";
import { useT } from "../texts";
import { LinkedTable } from "./linked-table";

/** A table of players, each with their face and a link to their page. */
export function PoolTable({ rows }: { readonly rows: readonly SeasonRow[] }): ReactNode {
  const labels = tableLabels(useT(), useSeason().pick);
  return <LinkedTable rows={rows} labels={labels} ownId={useSession().id} pathOf={playerPath} hasFaces />;
}
