import type { PushKeys } from "@quiniela/api/internal";
import { askCourier } from "../platform/ask-courier";
import { inTransaction } from "../platform/transaction";
import { readSettings, storeSettings } from "../stored/pool-settings";

/** Made when first needed. Every subscription is bound to them, so they are in the database and its backups. */
export function pushKeysOf(app: App): PushKeys {
  const { pushKeys } = readSettings(app, "pushKeys");
  if (pushKeys) return pushKeys;
  const made = askCourier("pushKeys", null);
  return inTransaction(app, (tx) => {
    const first = readSettings(tx, "pushKeys").pushKeys ?? made;
    storeSettings(tx, { pushKeys: first });
    return first;
  });
}
