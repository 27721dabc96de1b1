import type { Loadable } from "@quiniela/remote-contract";

export const LOADING: Loadable<never> = { status: "loading" };

export function ready<T>(value: T): Loadable<T> {
  return { status: "ready", value };
}

export function mapLoadable<T, U>(loadable: Loadable<T>, map: (value: T) => U): Loadable<U> {
  return loadable.status === "ready" ? ready(map(loadable.value)) : loadable;
}

/** Ready once all are. One retry covers every one that failed. */
export function allLoaded<const T extends readonly unknown[]>(
  loadables: { [K in keyof T]: Loadable<T[K]> },
): Loadable<T> {
  const failures = loadables.filter((loadable) => loadable.status === "failed");
  if (failures[0]) return { ...failures[0], retry: () => failures.forEach(({ retry }) => retry()) };
  const values = loadables.flatMap((loadable) => (loadable.status === "ready" ? [loadable.value] : []));
  return values.length === loadables.length ? ready(values as unknown as T) : LOADING;
}
