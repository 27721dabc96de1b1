import type { Rig } from "@quiniela/test-rig";
import { FUTURE, PAST } from "./moves";

// A deletion in a season that has finished cannot be undone, so it lapses.
const STATEMENTS = `
  UPDATE sessions SET expires = ${Date.parse(FUTURE)};
  UPDATE point_moves SET at = ${Date.parse(FUTURE)};
  UPDATE deletions SET expires = iif(seasonId IN (SELECT id FROM seasons WHERE isFinished), '${PAST}', '${FUTURE}');`;

/** For the server that fills the pool. It is no migration, so it leaves no trace in the data. */
export const LASTING_ROUTE = {
  "server/hooks/lasting.pb.js": `routerAdd("POST", "/lasting", (event) => {
    event.app.nonconcurrentDB().newQuery(${JSON.stringify(STATEMENTS)}).execute();
    event.noContent(204);
  });`,
};

/** Puts off the end of all that would expire before a later version reads it. */
export async function makeLasting({ admin }: Rig): Promise<void> {
  await admin.send("/lasting", { method: "POST" });
}
