import type { Versioned } from "./reply";

// Runtimes share no objects, so what is kept between requests is text in the server's store.

const WAIT_MS = 10;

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

/** The value kept under a key at the wanted version, which is made and kept if there is none. */
export function recallOrMake<T>(app: App, key: string, version: string, make: () => T): T {
  const kept = recall(app, key, version);
  if (kept) return JSON.parse(kept.text) as T;
  const made = make();
  keep(app, key, { version, text: JSON.stringify(made) });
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
