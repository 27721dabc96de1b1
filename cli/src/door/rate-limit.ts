import { Rejection } from "../http/rejection";

const WINDOW_MS = 10_000;

/** Counts a caller's request, and throws if it is one too many. */
export type RateLimit = (caller: string) => void;

/** Allows each caller so many requests in the ten seconds from their first. */
export function createRateLimit(allowance: number): RateLimit {
  // In the order in which they end.
  const windows = new Map<string, { readonly end: number; count: number }>();
  return (caller) => {
    const now = performance.now();
    for (const [key, { end }] of windows) {
      if (end > now) break;
      windows.delete(key);
    }
    const window = windows.get(caller) ?? { end: now + WINDOW_MS, count: 0 };
    windows.set(caller, window);
    if (++window.count > allowance) {
      throw new Rejection(429, "Too many requests.", Math.ceil((window.end - now) / 1000));
    }
  };
}
