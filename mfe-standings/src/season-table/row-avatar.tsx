import { Avatar } from "@quiniela/game-ui";
import type { ReactNode } from "react";
import type { SeasonRow } from "../season/season-rows";

/** A row's player. Until the roster has arrived it is a bare disc, in their colour. */
export function RowAvatar({ row: { id, name, player } }: { readonly row: SeasonRow }): ReactNode {
  return <Avatar player={player ?? { id, name, fullName: "" }} />;
}
