import { CallError } from "./call-error";
import { type Call, isRead } from "./send";

/** A write with no reply is sent again after this long, and then after twice as long while patience lasts. */
const FIRST_WAIT_MS = 500;
const PATIENCE_MS = 3000;

interface Write {
  readonly path: string;
  readonly method: string | undefined;
  readonly request: string;
  readonly key: string;
}

/**
 * Gives each write an `Idempotency-Key`, and repeats it to learn what became of it if its reply is lost.
 * One that still fails keeps its key, for when the person tries the same again.
 */
export function sendOnce(call: Call): Call {
  let failed: Write[] = [];

  return async <Reply>(...[path, options = {}]: Parameters<Call>) => {
    // The outbox's saves are safe to repeat, and it does that itself.
    if (isRead(path, options) || options.keepalive) return call<Reply>(path, options);
    const request = JSON.stringify([path, options]);
    const earlier = failed.find((write) => write.request === request);
    const key = earlier?.key ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
    // This write may undo one that did arrive, and doing that one again would then be no repeat.
    failed = failed.filter((write) => write.method === "POST" && !path.startsWith(write.path));
    const wasOnline = globalThis.navigator?.onLine !== false;
    const giveUpAt = Date.now() + PATIENCE_MS;

    for (let wait = FIRST_WAIT_MS; ; wait *= 2) {
      try {
        return await call<Reply>(path, { ...options, headers: { "Idempotency-Key": key } });
      } catch (error) {
        const { code } = error as CallError;
        const isLost = code === "offline";
        if (isLost && wasOnline && (wait === FIRST_WAIT_MS || Date.now() < giveUpAt)) {
          await new Promise((resolve) => setTimeout(resolve, wait));
          continue;
        }
        if (code !== "already_done") failed.push({ path, method: options.method, request, key });
        throw isLost && (wasOnline || earlier) ? new CallError("offline", { outcome: "unknown" }) : error;
      }
    }
  };
}
