/** A finger that has just scrolled or tapped is likely to be aiming at something. */
const STILL_MS = 1000;

/**
 * Asks now and then while the page is in sight, and at once when it or the network returns, until the returned
 * function is called. An answer is held back while the page is being touched, and a failure waits for the next turn.
 */
export function keepAsking<T>(
  ask: () => Promise<T>,
  onAnswer: (value: T) => void,
  intervalMs: number,
): () => void {
  const stopping = new AbortController();
  const { signal } = stopping;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let turn = 0;
  let touchedAt = Number.NEGATIVE_INFINITY;

  function after(delay: number, act: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(act, delay);
  }

  function deliver(value: T): void {
    if (performance.now() - touchedAt < STILL_MS) return after(STILL_MS, () => deliver(value));
    after(intervalMs, askNow);
    onAnswer(value);
  }

  function askNow(): void {
    if (document.hidden) return;
    const mine = ++turn;
    const isWanted = () => mine === turn && !signal.aborted;
    ask().then(
      (value) => isWanted() && deliver(value),
      () => isWanted() && after(intervalMs, askNow),
    );
  }

  function noteTouch(): void {
    touchedAt = performance.now();
  }

  for (const type of ["pointerdown", "pointerup", "touchmove", "scroll"])
    addEventListener(type, noteTouch, { capture: true, passive: true, signal });
  document.addEventListener("visibilitychange", askNow, { signal });
  addEventListener("online", askNow, { signal });
  after(intervalMs, askNow);

  return () => {
    stopping.abort();
    clearTimeout(timer);
  };
}
