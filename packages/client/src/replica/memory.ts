import type { SyncReply } from "@quiniela/api";
import type { Server } from "@quiniela/remote-contract";
import type { ReplicaState } from "./replica-state";

/** Somewhere on the device that outlasts the page. What cannot be read or written is simply not remembered. */
export interface DeviceStorage {
  readonly get: <T>(key: string) => Promise<T | undefined>;
  readonly set: (key: string, value: unknown) => void;
  readonly clear: () => void;
}

/** What the device remembers of one member's replica, so that it opens at once and with no connection. */
export interface Memory {
  /** The last known state, shaped like a full sync. */
  readonly recall: () => Promise<SyncReply | undefined>;
  readonly follow: (state: ReplicaState) => void;
  /** Calls the server, but not for a sheet or a roster that is remembered at the version asked for. */
  readonly call: Server["call"];
}

export function createMemory(
  storage: DeviceStorage | undefined,
  call: Server["call"],
  member: { readonly id: string | undefined; readonly isSignedIn: () => boolean },
): Memory {
  const get = async <T>(key: string) => storage?.get<T>(`${member.id} ${key}`);
  const set = (key: string, value: unknown) =>
    member.isSignedIn() && storage?.set(`${member.id} ${key}`, value);

  return {
    async recall() {
      const kept = await get<{ reply: SyncReply; at: number }>("pool");
      return kept && { ...kept.reply, now: kept.reply.now + Date.now() - kept.at };
    },

    follow(state) {
      let timer: ReturnType<typeof setTimeout> | undefined;
      // One sync changes several stores, and the screen is waiting for them all.
      function remember(): void {
        clearTimeout(timer);
        timer = setTimeout(() => set("pool", { reply: state.snapshot(), at: Date.now() }));
      }
      for (const store of [
        state.lastSync,
        state.account,
        state.season,
        state.own.picks,
        state.own.jokers,
        state.own.answers,
        state.jornadas.store,
      ]) {
        store.subscribe(remember);
      }
      remember();
    },

    async call<Reply>(...[path, options]: Parameters<Server["call"]>) {
      const { hash, version = hash, season = "" } = options?.query ?? {};
      if (version === undefined) return call<Reply>(path, options);

      const key = `${path} ${season}`;
      const kept = await get<{ version: unknown; reply: Reply }>(key);
      if (kept?.version === version) return kept.reply;
      const reply = await call<Reply>(path, options);
      set(key, { version, reply });
      return reply;
    },
  };
}
