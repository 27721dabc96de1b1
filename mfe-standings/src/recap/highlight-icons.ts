import { icons } from "@quiniela/ui";
import type { Highlight } from "./word-recap";

export const HIGHLIGHT_ICONS: Readonly<Record<Highlight["kind"], string>> = {
  winner: icons.trophy,
  noWinner: icons.minus,
  climb: "M3.5 17l6-6 4 4 7-7.5M15 7.5h5.5V13",
  lone: "M12 3.5a8.5 8.5 0 100 17 8.5 8.5 0 000-17zM12 7.5a4.5 4.5 0 100 9 4.5 4.5 0 000-9zM12 11.9v.2",
};
