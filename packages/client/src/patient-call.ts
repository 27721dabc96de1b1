import { CallError } from "./call-error";
import { type Call, isRead } from "./send";

/** The longest that a call waits for a busy server before it fails. */
const PATIENCE_MS = 15_000;

/**
 * Obeys a busy server. A request that it turned away with `Retry-After` was not run, so it is sent again after
 * that time, and none of its kind is sent meanwhile. All reads are of one kind, and never hold back a write.
 */
export function patientCall(call: Call): Call {
  const holds = new Map<string, { readonly until: number; readonly error: CallError }>();

  return async (path, options) => {
    const kind = isRead(path, options) ? "read" : path;
    const giveUpAt = performance.now() + PATIENCE_MS;
    for (;;) {
      const hold = holds.get(kind);
      if (hold && hold.until > performance.now()) {
        if (hold.until > giveUpAt) throw hold.error;
        await new Promise((resolve) => setTimeout(resolve, hold.until - performance.now()));
        continue;
      }
      try {
        return await call(path, options);
      } catch (error) {
        if (!(error instanceof CallError && error.retryAfterMs)) throw error;
        holds.set(kind, { until: performance.now() + error.retryAfterMs, error });
      }
    }
  };
}
