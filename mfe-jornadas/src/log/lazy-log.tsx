import { Loading } from "@quiniela/ui";
import { lazy, type ReactNode, Suspense } from "react";

const LogView = lazy(() => import("./log-view"));

/** The log, fetched only by those who open it. */
export function LazyLog(): ReactNode {
  return (
    <Suspense fallback={<Loading />}>
      <LogView />
    </Suspense>
  );
}
