import { setTimeout as sleep } from "node:timers/promises";

const TICK_MS = 5;

/** Starts work at a steady rate, whether or not the earlier has ended. Resolves to every result. */
export async function atPace<T>(
  perSecond: number,
  seconds: number,
  work: (turn: number) => Promise<T>,
): Promise<T[]> {
  const start = performance.now();
  const started: Promise<T>[] = [];
  while (started.length < perSecond * seconds) {
    const due = Math.min((performance.now() - start) / 1000, seconds) * perSecond;
    while (started.length < due) started.push(work(started.length));
    await sleep(TICK_MS);
  }
  return Promise.all(started);
}
