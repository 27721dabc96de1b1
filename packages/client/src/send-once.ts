import { PASSING_FAILURES } from "@quiniela/api";
import { CallError } from "./call-error";
import { newKey } from "./new-key";
import { type Call, isRead } from "./send";

/** A write with no reply is sent again at once, then after this long, and twice as long each time while patience lasts. */
const WAIT_MS = 500;
const PATIENCE_MS = 3000;

/** A write with no body asks for a fresh code, link or sync, so after this long the same one is no repeat. */
const FRESH_MS = 60_000;

/** Signing out removes it, with all else that starts alike. */
const UNANSWERED = "quiniela.unanswered";

export type KeyStorage = Pick<Storage, "getItem" | "setItem" | "removeItem">;

/** It has no body, which may hold a password. The server tells whether another write with its key is the same. */
interface Write {
  readonly path: string;
  readonly method: string | undefined;
  readonly key: string;
  readonly at: number;
}

/**
 * Gives each write an `Idempotency-Key`, and repeats it to learn what became of it if its reply is lost.
 * The device keeps the key until there is an answer, for when the person tries the same again, even after a reload.
 */
export function sendOnce(call: Call, storage: KeyStorage): Call {
  const unanswered = () => JSON.parse(storage.getItem(UNANSWERED) ?? "[]") as Write[];

  function keep(writes: readonly Write[]): void {
    if (writes.length > 0) storage.setItem(UNANSWERED, JSON.stringify(writes));
    else storage.removeItem(UNANSWERED);
  }

  return async <Reply>(...[path, options = {}]: Parameters<Call>) => {
    // The outbox's saves are safe to repeat, and it does that itself.
    if (isRead(path, options) || options.keepalive) return call<Reply>(path, options);
    const { method, body } = options;
    const at = Date.now();
    const earlier = unanswered().find(
      (write) => write.path === path && write.method === method && (body || at - write.at < FRESH_MS),
    );
    let key = earlier?.key ?? newKey();
    // This write may undo one that did arrive, and doing that one again would then be no repeat.
    keep(
      unanswered().filter(
        (write) => method !== "DELETE" && write.method === "POST" && !path.startsWith(write.path),
      ),
    );
    const wasOnline = globalThis.navigator?.onLine !== false;
    const others = () => unanswered().filter((write) => write.key !== key);

    for (let wait = 0; ; wait = wait * 2 || WAIT_MS) {
      keep([...others(), { path, method, key, at }]);
      try {
        const reply = await call<Reply>(path, { ...options, headers: { "Idempotency-Key": key } });
        keep(others());
        return reply;
      } catch (error) {
        const { code } = error as CallError;
        const isLost = code === "offline";
        if (!PASSING_FAILURES.includes(code)) keep(others());
        if (code === "idempotency_key_reused") key = newKey();
        else if (isLost && wasOnline && (wait === 0 || Date.now() < at + PATIENCE_MS)) {
          await new Promise((resolve) => setTimeout(resolve, wait));
        } else
          throw isLost && (wasOnline || earlier) ? new CallError("offline", { outcome: "unknown" }) : error;
      }
    }
  };
}
