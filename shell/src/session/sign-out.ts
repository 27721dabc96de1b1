import type { Connection } from "@quiniela/client";

/** Signs out on purpose, and forgets what the shell and the remotes kept for the member under `quiniela.`. */
export function signOut(connection: Connection): void {
  connection.signOut();
  for (const key of Object.keys(localStorage)) if (key.startsWith("quiniela.")) localStorage.removeItem(key);
}
