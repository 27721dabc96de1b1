/** Runs a task so that runs never overlap. Calls during a run share one more run, which starts after it. */
export function oneAtATime(task: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> | undefined;
  let queued: Promise<void> | undefined;

  function run(): Promise<void> {
    if (running) {
      queued ??= running.then(runQueued, runQueued);
      return queued;
    }
    running = task().finally(() => {
      running = undefined;
    });
    return running;
  }

  function runQueued(): Promise<void> {
    queued = undefined;
    return run();
  }

  return run;
}
