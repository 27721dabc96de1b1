/** What a browser's `localStorage` is to the outbox. */
export function createStorage() {
  const entries = new Map();
  return {
    getItem: (key) => entries.get(key) ?? null,
    setItem: (key, value) => entries.set(key, value),
    removeItem: (key) => entries.delete(key),
    clear: () => entries.clear(),
    length: () => entries.size,
  };
}

/** What IndexedDB is to the pool. */
export function createReplicaStorage() {
  const entries = new Map();
  return {
    get: async (key) => structuredClone(entries.get(key)),
    set: (key, value) => entries.set(key, structuredClone(value)),
    clear: () => entries.clear(),
  };
}
