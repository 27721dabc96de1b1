import type { Loadable } from "@quiniela/remote-contract";
import { useDeferredValue, useEffect, useState } from "react";
import { LOADING, ready } from "./loadable";

const SLICE_MS = 15;

/** Something slow to work out, which keeps its result. */
export interface Work<T extends object> {
  readonly compute: () => T;
  result?: T;
}

/** Slow steps, and the quick one that makes a value of their results. */
interface Job<T> {
  readonly steps: readonly Work<object>[];
  readonly finish: () => T;
}

/** What has been worked, by every caller, since the browser last had its turn. */
let spentMs = 0;

export function resultOf<T extends object>(work: Work<T>): T {
  if (work.result) return work.result;
  if (spentMs === 0) setTimeout(() => (spentMs = 0));
  const start = performance.now();
  work.result = work.compute();
  spentMs += performance.now() - start;
  return work.result;
}

function attempt<T>(job: Loadable<Job<T>>): Loadable<T> {
  if (job.status !== "ready") return job;
  const isDone = job.value.steps.every((step) => step.result ?? (spentMs < SLICE_MS && resultOf(step)));
  return isDone ? ready(job.value.finish()) : LOADING;
}

/**
 * The value of a memoised job: at once if it is small, and otherwise after several tasks, so that taps get through.
 * While the next job loads or is worked on, the last value stays up.
 */
export function useInSlices<T>(latest: Loadable<Job<T>>): Loadable<T> {
  // A store's change is drawn in one task for the whole page, so the work that it brings waits for the next.
  const job = useDeferredValue(latest);
  const [shown, setShown] = useState<{ job?: typeof job; value: Loadable<T> }>({ value: LOADING });
  const value = shown.job === job ? shown.value : attempt(job);
  const isPending = value.status === "loading";
  if (!isPending && shown.job !== job) setShown({ job, value });

  useEffect(() => {
    if (!isPending || job.status !== "ready") return;
    const nextSlice = setTimeout(() => setShown((last) => ({ ...last })));
    return () => clearTimeout(nextSlice);
  });

  return isPending ? shown.value : value;
}
