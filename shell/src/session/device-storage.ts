import type { DeviceStorage } from "@quiniela/client";
import { clear, createStore, get, set } from "idb-keyval";

/** Rspack's hash of this build. */
declare const __webpack_hash__: string;

const store = createStore("quiniela", "pool");
const ignore = (): undefined => undefined;

/** A read waits for any other page that is writing, even one that the browser has frozen. */
const PATIENCE_MS = 1000;

const giveUp = (): Promise<undefined> =>
  new Promise((resolve) => setTimeout(() => resolve(undefined), PATIENCE_MS));

/** IndexedDB. What another build of the shell wrote may have another shape, so it is not read. */
export const deviceStorage: DeviceStorage = {
  async get<T>(key: string) {
    const read = get<{ build: string; value: T }>(key, store).catch(ignore);
    const kept = await Promise.race([read, giveUp()]);
    // A season's sheets are looked up together, and each one that is missing would be requested in that one task.
    if (!kept) await new Promise((resolve) => setTimeout(resolve));
    return kept?.build === __webpack_hash__ ? kept.value : undefined;
  },
  set: (key, value) => void set(key, { build: __webpack_hash__, value }, store).catch(ignore),
  clear: () => void clear(store).catch(ignore),
};
