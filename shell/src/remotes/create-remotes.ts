import { createStore, type Loadable, type Store, type WritableStore } from "@quiniela/remote-contract";
import { fetchManifest } from "./fetch-manifest";
import { type LoadedRemote, loadRemote } from "./load-remote";
import { fetchRegistry, isAdmitted, registryOfPage } from "./registry";
import { failureOfRemote } from "./remote-error";

export interface Remotes {
  /** The first call for a key starts loading it. Every slot of a remote shares that one load. */
  readonly get: (key: string) => Store<Loadable<LoadedRemote>>;
  /** Loads a remote afresh, from wherever the registry now says it is. A new origin, or none, takes a new page. */
  readonly reload: (key: string) => void;
  /** Reloads those whose files did not arrive, on screen or not. */
  readonly reloadUnreached: () => void;
  /** Reloads a remote if a newer build has replaced the one in this tab. */
  readonly reloadIfReplaced: (key: string) => Promise<void>;
}

export function createRemotes(): Remotes {
  const stores = new Map<string, WritableStore<Loadable<LoadedRemote>>>();
  let registry = registryOfPage();

  async function load(key: string, isRetry: boolean): Promise<void> {
    const store = stores.get(key);
    try {
      if (isRetry) registry = await fetchRegistry().catch(() => registry);
      const address = registry[key];
      if (!isAdmitted(address)) return location.reload();
      store?.set({ status: "ready", value: await loadRemote(address) });
    } catch (error) {
      console.error(`The ${key} remote did not load.`, error);
      store?.set({ status: "failed", error, retry: () => reload(key) });
    }
  }

  function reload(key: string): void {
    const store = stores.get(key);
    if (store?.get().status === "loading") return;
    store?.set({ status: "loading" });
    void load(key, true);
  }

  async function reloadIfReplaced(key: string): Promise<void> {
    const loaded = stores.get(key)?.get();
    if (loaded?.status !== "ready") return;
    const address = (await fetchRegistry())[key];
    // That takes a new page, which waits for the retry: another part of this one may hold unsaved work.
    if (!isAdmitted(address)) return;
    const { entry } = await fetchManifest(address);
    if (loaded.value.entry !== entry) reload(key);
  }

  return {
    reload,
    reloadIfReplaced,
    reloadUnreached() {
      for (const [key, store] of stores) {
        const remote = store.get();
        const failure = remote.status === "failed" && failureOfRemote(remote.error);
        if (failure === "unreachable" || failure === "timeout") reload(key);
      }
    },
    get(key) {
      const known = stores.get(key);
      if (known) return known;
      const store = createStore<Loadable<LoadedRemote>>({ status: "loading" });
      stores.set(key, store);
      void load(key, false);
      return store;
    },
  };
}
