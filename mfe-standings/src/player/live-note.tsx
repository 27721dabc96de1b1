import { Callout } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useTable } from "../season/use-table";
import { useT } from "./texts";

/** While the table counts live scores, says that this page does not, and where the player stands with them. */
export function LiveNote({ playerId }: { readonly playerId: string }): ReactNode {
  const t = useT();
  const table = useTable();
  if (table.status !== "ready" || !table.value.isProvisional) return null;
  const row = table.value.rows.find(({ id }) => id === playerId);
  return row && <Callout>{t("player.live", { rank: row.rank, count: row.score })}</Callout>;
}
