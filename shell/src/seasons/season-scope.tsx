import { useHost, useStore } from "@quiniela/host";
import { onDemand } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useSeasonInAddress } from "./use-season-in-address";

const SeasonBrowser = onDemand(() => import("./season-browser"));

/** Lets a page look at past seasons. A pool that has none sees nothing of it, and fetches nothing for it. */
export function SeasonScope({ children }: { readonly children: ReactNode }): ReactNode {
  const { isUnknown } = useSeasonInAddress();
  if (useStore(useHost().pool.finishedSeasons).length === 0 && !isUnknown) return children;
  return <SeasonBrowser>{children}</SeasonBrowser>;
}
