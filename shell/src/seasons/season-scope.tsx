import { onDemand, useHost, useStore } from "@quiniela/ui";
import type { ReactNode } from "react";

const SeasonBrowser = onDemand(() => import("./season-browser"));

/** Lets a page look at past seasons. A pool that has none sees nothing of it, and fetches nothing for it. */
export function SeasonScope({ children }: { readonly children: ReactNode }): ReactNode {
  if (useStore(useHost().pool.finishedSeasons).length === 0) return children;
  return <SeasonBrowser>{children}</SeasonBrowser>;
}
