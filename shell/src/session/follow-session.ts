import { CallError, type Connection, type OpenReplica } from "@quiniela/client";
import { createStore, type Loadable, type Store } from "@quiniela/remote-contract";
import type { ShellHost } from "./create-host";

const RETRY_MS = 5000;

/** Opens the replica for whoever is signed in, closes it when they leave, and wakes it with the device. */
export function followSession(
  connection: Connection,
  toHost: (opened: OpenReplica) => ShellHost,
): Store<Loadable<ShellHost> | undefined> {
  const host = createStore<Loadable<ShellHost> | undefined>(undefined);
  let current: OpenReplica | undefined;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let attempts = 0;

  async function open(): Promise<void> {
    const attempt = ++attempts;
    clearTimeout(retry);
    try {
      const opened = await connection.openReplica();
      if (attempt !== attempts) return opened.close();
      current = opened;
      host.set({ status: "ready", value: toHost(opened) });
    } catch (error) {
      if (attempt !== attempts) return;
      host.set({ status: "failed", error, retry: restart });
      const asked = error instanceof CallError ? error.retryAfterMs : undefined;
      retry = setTimeout(() => void open(), Math.max(asked ?? 0, RETRY_MS * (0.5 + Math.random())));
    }
  }

  function restart(): void {
    attempts++;
    clearTimeout(retry);
    current?.close();
    current = undefined;
    const isSignedIn = connection.memberId.get() !== undefined;
    host.set(isSignedIn ? { status: "loading" } : undefined);
    if (isSignedIn) void open();
  }

  // A phone that is put away straight after the last digit may freeze the page before that has left.
  const wake = () => (document.hidden ? void current?.outbox.flush() : current?.wake());
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  addEventListener("pagehide", () => void current?.outbox.flush());
  addEventListener("storage", () => current?.outbox.reread());
  connection.memberId.subscribe(restart);
  restart();
  return host;
}
