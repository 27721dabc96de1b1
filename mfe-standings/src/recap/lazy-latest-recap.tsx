import { lazy, type ReactNode, Suspense } from "react";

const LatestRecap = lazy(() => import("./latest-recap"));

/** The latest recap, fetched after the table is on screen. */
export function LazyLatestRecap(): ReactNode {
  return (
    <Suspense>
      <LatestRecap />
    </Suspense>
  );
}
