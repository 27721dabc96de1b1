import type { Connection, OpenPool } from "@quiniela/client";
import { createStore, type Host, type Loadable, type Store } from "@quiniela/remote-contract";

const RETRY_MS = 5000;

/** Opens the pool for whoever is signed in, closes it when they leave, and wakes it with the device. */
export function followSession(
  connection: Connection,
  toHost: (pool: OpenPool) => Host,
): Store<Loadable<Host> | undefined> {
  const host = createStore<Loadable<Host> | undefined>(undefined);
  let current: OpenPool | undefined;
  let retry: ReturnType<typeof setTimeout> | undefined;
  let attempts = 0;

  async function open(): Promise<void> {
    const attempt = ++attempts;
    clearTimeout(retry);
    try {
      const pool = await connection.openPool();
      if (attempt !== attempts) return pool.close();
      current = pool;
      host.set({ status: "ready", value: toHost(pool) });
    } catch (error) {
      if (attempt !== attempts) return;
      host.set({ status: "failed", error, retry: restart });
      retry = setTimeout(() => void open(), RETRY_MS * (0.5 + Math.random()));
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

  const wake = () => document.hidden || current?.wake();
  document.addEventListener("visibilitychange", wake);
  addEventListener("online", wake);
  connection.memberId.subscribe(restart);
  restart();
  return host;
}
