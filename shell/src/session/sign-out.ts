import type { Connection } from "@quiniela/client";

/** Signs out on purpose, and forgets what the shell and the remotes kept for the member under `quiniela.`. */
export function signOut(connection: Pick<Connection, "signOut">): void {
  // With no connection, a device that has not fetched this build's module keeps any subscription.
  import("../push/subscription").then(({ endPush }) => endPush()).catch(() => undefined);
  connection.signOut();
  for (const key of Object.keys(localStorage)) if (key.startsWith("quiniela.")) localStorage.removeItem(key);
}
