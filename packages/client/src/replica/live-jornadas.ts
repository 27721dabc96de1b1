import { byDate, type Jornada, lockedAt, nextLockOf } from "@quiniela/domain";
import { createStore, type Store } from "@quiniela/remote-contract";

/** Timers stand still while a device sleeps, so a far deadline is approached in short steps. */
const LONGEST_WAIT_MS = 30_000;

export interface LiveJornadas {
  readonly store: Store<readonly Jornada[]>;
  /** As the server sent them, with no lock by the clock. */
  readonly held: () => Jornada[];
  readonly hasUnstoredLock: () => boolean;
  readonly revisions: () => Record<string, number>;
  /** Events arrive in any order, so a jornada that is no newer than the one held or deleted is ignored. */
  readonly put: (jornada: Jornada) => void;
  readonly remove: (jornada: Jornada) => void;
  /** Takes a sync's word for which jornadas exist. After a restart it also takes revisions that went back. */
  readonly reconcile: (ids: readonly string[], changed: readonly Jornada[], hasRestarted: boolean) => void;
  readonly close: () => void;
}

/** A season's jornadas, each match locking at its time. No event marks that, so `onDeadline` does. */
export function createLiveJornadas(now: () => number, onDeadline: () => void): LiveJornadas {
  const store = createStore<readonly Jornada[]>([]);
  const held = new Map<string, Jornada>();
  /** The revision at which each was deleted. An undo brings it back with a higher one. */
  const deleted = new Map<string, number>();
  const lockedCopies = new WeakMap<Jornada, Jornada>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function asOf(time: number, jornada: Jornada): Jornada {
    const copy = lockedAt(jornada, time);
    if (copy === jornada) return jornada;
    const known = lockedCopies.get(jornada);
    if (known && nextLockOf(known) === nextLockOf(copy)) return known;
    onDeadline();
    lockedCopies.set(jornada, copy);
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
    const waits = jornadas.flatMap((jornada) => nextLockOf(jornada) ?? []).map((at) => Date.parse(at) - time);
    if (waits.length > 0) timer = setTimeout(publish, Math.min(...waits, LONGEST_WAIT_MS));
  }

  function keepNewer(jornada: Jornada): void {
    const last = held.get(jornada.id);
    const isNewer = jornada.revision > (last?.revision ?? deleted.get(jornada.id) ?? -1);
    if (isNewer) held.set(jornada.id, last ? sharingMatches(jornada, last) : jornada);
  }

  return {
    store,
    held: () => [...held.values()],
    hasUnstoredLock: () => store.get().some((jornada) => jornada !== held.get(jornada.id)),
    revisions: () => Object.fromEntries([...held.values()].map(({ id, revision }) => [id, revision])),
    put(jornada) {
      keepNewer(jornada);
      publish();
    },
    remove({ id, revision }) {
      deleted.set(id, Math.max(revision, deleted.get(id) ?? 0));
      if (revision >= (held.get(id)?.revision ?? 0)) held.delete(id);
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
