import { TeamMark } from "@quiniela/game-ui";
import { useHost, useStore } from "@quiniela/host";
import type { ReactNode } from "react";

/** The mark of a choice that is one of the season's teams. */
export function ChoiceMark({ choice }: { readonly choice: string }): ReactNode {
  return Object.hasOwn(useStore(useHost().pool.teams), choice) && <TeamMark team={choice} />;
}
