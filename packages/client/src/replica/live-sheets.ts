import { hasScore, type Jornada } from "@quiniela/domain";
import { createStore, type Loadable, type Pool, type Server, type Store } from "@quiniela/remote-contract";
import type { Sheet } from "@quiniela/scoring-engine";

export interface LiveSheets {
  readonly store: Pool["sheets"];
  readonly request: Pool["requestSheets"];
  /** Fetches every wanted sheet that is missing, outdated or failed. */
  readonly update: () => void;
}

/** The sheets that screens have asked for. A jornada's `sheetHash` says when one is outdated. */
export function createLiveSheets(
  call: Server["call"],
  jornadas: Store<readonly Jornada[]>,
  spreadMs = () => 0,
): LiveSheets {
  const store = createStore<ReturnType<Pool["sheets"]["get"]>>({});
  const wanted = new Set<string>();
  /** The hash of the sheet that is held or on its way. */
  const hashes = new Map<string, string>();
  /** The matches that had been turned round when it was asked for. */
  const turns = new Map<string, string>();

  function show(id: string, sheet: Loadable<Sheet>): void {
    store.set({ ...store.get(), [id]: sheet });
  }

  async function load({ id, sheetHash, lock, matches }: Jornada): Promise<void> {
    const isFollowing = hashes.has(id);
    const held = store.get()[id];
    const hidden = held?.status === "ready" ? held.value.hidden : undefined;
    const hidesScore = matches.some((match) => hasScore(match) && hidden?.includes(match.id));
    const turned = matches.flatMap((match) => (match.isTurned ? match.id : [])).join();
    const isWrong = hidesScore || turns.get(id) !== turned;
    hashes.set(id, sheetHash);
    turns.set(id, turned);
    // An outdated sheet stays up until its successor arrives, unless it would give wrong points.
    if (!sheetHash || held?.status !== "ready" || isWrong) show(id, { status: "loading" });
    if (!sheetHash) return;
    // Every device hears of a kick-off at once.
    if (lock === "match" && isFollowing) {
      await new Promise((resolve) => setTimeout(resolve, Math.random() * spreadMs()));
      if (hashes.get(id) !== sheetHash) return;
    }
    try {
      const value = await call<Sheet>(`/api/quiniela/jornadas/${id}/sheet`, { query: { hash: sheetHash } });
      if (hashes.get(id) === sheetHash) show(id, { status: "ready", value });
    } catch (error) {
      if (hashes.get(id) !== sheetHash) return;
      hashes.delete(id);
      show(id, { status: "failed", error, retry: update });
    }
  }

  function update(): void {
    for (const jornada of jornadas.get()) {
      if (wanted.has(jornada.id) && hashes.get(jornada.id) !== jornada.sheetHash) void load(jornada);
    }
  }

  jornadas.subscribe(update);
  return {
    store,
    update,
    request(ids) {
      for (const id of ids) wanted.add(id);
      update();
    },
  };
}
