import { Problem } from "./problem";

/** Its signal aborts when the command is told to stop, so that it can end its children and clean up first. */
type Work = (signal: AbortSignal) => Promise<void>;

/** Runs a server, which ends well by being told to stop. Whatever fails because of that is no failure. */
export async function untilStopped(work: Work): Promise<void> {
  await isCutShort(work);
}

/** Runs work that has an end, and fails if it is stopped before that: a script must not count on half a backup. */
export async function unlessStopped(work: Work): Promise<void> {
  if (await isCutShort(work)) throw new Problem("Stopped before it had finished.");
}

async function isCutShort(work: Work): Promise<boolean> {
  const stop = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(name, () => stop.abort());
  try {
    await work(stop.signal);
    return false;
  } catch (error) {
    if (!stop.signal.aborted) throw error;
    return true;
  }
}
