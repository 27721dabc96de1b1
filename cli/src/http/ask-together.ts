import { setTimeout as sleep } from "node:timers/promises";

/**
 * Lets a crowd share one question. Each caller gets the answer to one that was asked after its own call, so none is
 * stale, yet only one is out at a time. After a question that several shared, the next waits `gapMs` for company.
 */
export function askTogether<T>(ask: () => Promise<T>, gapMs: number): () => Promise<T> {
  let ready: Promise<unknown> = Promise.resolve();
  let next: Promise<T> | undefined;
  let callers = 0;

  function depart(): Promise<T> {
    const isCrowded = callers > 1;
    next = undefined;
    callers = 0;
    const answer = ask();
    ready = Promise.allSettled([answer, isCrowded && sleep(gapMs)]);
    return answer;
  }

  return () => {
    callers++;
    next ??= ready.then(depart);
    return next;
  };
}
