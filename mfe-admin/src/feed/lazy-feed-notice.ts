import { onDemand } from "@quiniela/ui";

/** The notice brings the import's planner with it, so the page never waits for it. */
export const LazyFeedNotice = onDemand(() => import("./feed-notice"), null);
