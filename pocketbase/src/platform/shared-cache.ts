import type { Versioned } from "./reply";

// Runtimes share no objects, so what is kept between requests is text in the server's store.

const WAIT_MS = 10;

/** Of all that `keepAWhile` holds. */
const ROOM = { entries: 100, characters: 8_000_000 };
const PASSING_KEYS = "quiniela.passingKeys";

/** What was last kept under a key, if it is of the wanted version. */
export function recall(app: App, key: string, version: string): Versioned | undefined {
  const [keptVersion, text = ""] = (app.store().get(`quiniela.cache.${key}`) ?? []) as string[];
  return keptVersion === version ? { version, text } : undefined;
}

/** Keeps a version in place of the last. */
export function keep(app: App, key: string, entry: Versioned): Versioned {
  app.store().set(`quiniela.cache.${key}`, [entry.version, entry.text]);
  return entry;
}

/** As `keep`, for keys that callers can vary without end. They share a fixed room, which the oldest leave first. */
export function keepAWhile(app: App, key: string, entry: Versioned): Versioned {
  return oneAtATime(app, PASSING_KEYS, () => {
    const before = JSON.parse((app.store().get(PASSING_KEYS) ?? "[]") as string) as [string, number][];
    const held = before.filter(([other]) => other !== key);
    let characters = held.reduce((sum, [, size]) => sum + size, entry.text.length);
    while (held.length >= ROOM.entries || (held.length > 0 && characters > ROOM.characters)) {
      const [oldest, size] = held.shift() as [string, number];
      app.store().remove(`quiniela.cache.${oldest}`);
      characters -= size;
    }
    app.store().set(PASSING_KEYS, JSON.stringify([...held, [key, entry.text.length]]));
    return keep(app, key, entry);
  });
}

/** The value kept under a key at the wanted version, which is made and kept if there is none. */
export function recallOrMake<T>(app: App, key: string, version: string, make: () => T, store = keep): T {
  const kept = recall(app, key, version);
  if (kept) return JSON.parse(kept.text) as T;
  const made = make();
  store(app, key, { version, text: JSON.stringify(made) });
  return made;
}

/** Lets one request at a time do `work`. The store's own lock would stall the whole server meanwhile. */
export function oneAtATime<T>(app: App, key: string, work: () => T): T {
  const lock = `quiniela.lock.${key}`;
  const claim = $security.randomString(12);
  while (app.store().getOrSet(lock, () => claim) !== claim) sleep(WAIT_MS);
  try {
    return work();
  } finally {
    app.store().remove(lock);
  }
}
