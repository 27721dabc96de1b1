import type { WritableStore } from "@quiniela/remote-contract";

/** Keeping the same object spares the screens from drawing, or scoring the season, again. */
export function setIfDifferent<T>(store: WritableStore<T>, value: T): void {
  if (JSON.stringify(store.get()) !== JSON.stringify(value)) store.set(value);
}
