import { lazy, type ReactNode, Suspense } from "react";

const FeedNotice = lazy(() => import("./feed-notice"));

/** The notice brings the import's planner with it, so the page never waits for it. */
export function LazyFeedNotice(): ReactNode {
  return (
    <Suspense>
      <FeedNotice />
    </Suspense>
  );
}
