/** A value that changes. It has the shape that React's `useSyncExternalStore` takes. */
export interface Store<T> {
  /** Returns the same object until the value changes. */
  readonly get: () => T;
  readonly subscribe: (onChange: () => void) => () => void;
}

/** Something that is fetched. Loading, failed and empty are three different states. */
export type Loadable<T> =
  | { readonly status: "loading" }
  | { readonly status: "failed"; readonly error: unknown; readonly retry: () => void }
  | { readonly status: "ready"; readonly value: T };

export interface WritableStore<T> extends Store<T> {
  readonly set: (value: T) => void;
}

export function createStore<T>(initial: T): WritableStore<T> {
  let current = initial;
  const listeners = new Set<() => void>();
  return {
    get: () => current,
    set(value) {
      if (Object.is(value, current)) return;
      current = value;
      for (const listener of listeners) listener();
    },
    subscribe(onChange) {
      listeners.add(onChange);
      return () => listeners.delete(onChange);
    },
  };
}
