import type { Connection } from "@quiniela/client";

/** Signs out on purpose, and forgets what the shell and the remotes kept for the member under `quiniela.`. */
export function signOut(connection: Pick<Connection, "signOut">): void {
  // It fails only with no connection, on a device that never fetched it and so has no subscription.
  import("../push/subscription").then(({ endPush }) => endPush()).catch(() => undefined);
  connection.signOut();
  for (const key of Object.keys(localStorage)) if (key.startsWith("quiniela.")) localStorage.removeItem(key);
}
