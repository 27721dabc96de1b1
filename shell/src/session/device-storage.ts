import type { DeviceStorage } from "@quiniela/client";
import { clear, createStore, get, set } from "idb-keyval";

/** Rspack's hash of this build. */
declare const __webpack_hash__: string;

const store = createStore("quiniela", "pool");
const ignore = (): undefined => undefined;

/** IndexedDB. What another build of the shell wrote may have another shape, so it is not read. */
export const deviceStorage: DeviceStorage = {
  async get<T>(key: string) {
    const kept = await get<{ build: string; value: T }>(key, store).catch(ignore);
    return kept?.build === __webpack_hash__ ? kept.value : undefined;
  },
  set: (key, value) => void set(key, { build: __webpack_hash__, value }, store).catch(ignore),
  clear: () => void clear(store).catch(ignore),
};
