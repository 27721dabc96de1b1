import { byDate, isClosedAt, type Jornada } from "@quiniela/domain";
import { createStore, type Store } from "@quiniela/remote-contract";

/** Timers stand still while a device sleeps, so a far deadline is approached in short steps. */
const LONGEST_WAIT_MS = 30_000;

export interface LiveJornadas {
  readonly store: Store<readonly Jornada[]>;
  /** As the server sent them, with no closing by the clock. */
  readonly held: () => Jornada[];
  readonly revisions: () => Record<string, number>;
  /** Events arrive in any order, so a jornada that is older than the one held, or was deleted, is ignored. */
  readonly put: (jornada: Jornada) => void;
  readonly remove: (id: string) => void;
  /** Takes a sync's word for which jornadas exist. After a restart it also takes revisions that went back. */
  readonly reconcile: (ids: readonly string[], changed: readonly Jornada[], hasRestarted: boolean) => void;
  readonly close: () => void;
}

/** A season's jornadas, each turning closed at its deadline. No event marks that, so `onDeadline` does. */
export function createLiveJornadas(now: () => number, onDeadline: () => void): LiveJornadas {
  const store = createStore<readonly Jornada[]>([]);
  const held = new Map<string, Jornada>();
  const deleted = new Set<string>();
  const closedCopies = new WeakMap<Jornada, Jornada>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function asOf(time: number, jornada: Jornada): Jornada {
    if (jornada.isClosed || !isClosedAt(jornada, time)) return jornada;
    if (!closedCopies.has(jornada)) onDeadline();
    const copy = closedCopies.get(jornada) ?? { ...jornada, isClosed: true };
    closedCopies.set(jornada, copy);
    return copy;
  }

  function publish(): void {
    const time = now();
    const shown = store.get();
    const jornadas = [...held.values()].map((jornada) => asOf(time, jornada)).sort(byDate);
    if (jornadas.length !== shown.length || jornadas.some((jornada, index) => jornada !== shown[index])) {
      store.set(jornadas);
    }
    clearTimeout(timer);
    const next = jornadas.find(({ isClosed }) => !isClosed);
    if (next) timer = setTimeout(publish, Math.min(Date.parse(next.date) - time, LONGEST_WAIT_MS));
  }

  function keepNewer(jornada: Jornada): void {
    const last = held.get(jornada.id);
    const isNewer = jornada.revision > (last?.revision ?? -1);
    if (isNewer && !deleted.has(jornada.id))
      held.set(jornada.id, last ? sharingMatches(jornada, last) : jornada);
  }

  return {
    store,
    held: () => [...held.values()],
    revisions: () => Object.fromEntries([...held.values()].map(({ id, revision }) => [id, revision])),
    put(jornada) {
      keepNewer(jornada);
      publish();
    },
    remove(id) {
      deleted.add(id);
      held.delete(id);
      publish();
    },
    reconcile(ids, changed, hasRestarted) {
      if (hasRestarted) deleted.clear();
      for (const id of held.keys()) if (hasRestarted || !ids.includes(id)) held.delete(id);
      changed.forEach(keepNewer);
      publish();
    },
    close: () => clearTimeout(timer),
  };
}

/** A match that did not change stays the same object, so that a goal redraws one card and not all. */
function sharingMatches(jornada: Jornada, last: Jornada): Jornada {
  const known = new Map(last.matches.map((match) => [JSON.stringify(match), match]));
  return { ...jornada, matches: jornada.matches.map((match) => known.get(JSON.stringify(match)) ?? match) };
}
