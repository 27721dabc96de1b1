import { ANNOUNCEMENT } from "@quiniela/api";
import { assign } from "../platform/records";
import { hashOf } from "../platform/reply";
import { oneAtATime } from "../platform/shared-cache";
import { selectList } from "../platform/sql";
import { tableOf } from "../standings/table-of";
import { findSeason } from "../stored/seasons";

const PUBLIC_SEASONS = "SELECT json_quote(id) AS item FROM seasons WHERE isPublic ORDER BY id";

/**
 * Runs once a write is committed. It builds the public tables before it tells the widgets, so that all
 * of them asking at once find the answer ready. A private pool announces nothing.
 */
export function announceTables(event: CommitEvent): void {
  // Members hear of the write first: they need no table from the server.
  event.next();
  try {
    oneAtATime(event.app, "announcement", () => announce(event.app));
  } catch (error) {
    // The write is stored, so its request must not be told that it failed.
    console.error(`The public standings could not be announced: ${String(error)}`);
  }
}

function announce(app: App): void {
  const versions = selectList<string>(app, PUBLIC_SEASONS).map((id) => buildTable(app, id));
  const version = versions.length > 0 ? hashOf(versions.join()) : "";
  const record = app.findRecordById(ANNOUNCEMENT.collection, ANNOUNCEMENT.id);
  if (record.getString("version") !== version) app.save(assign(record, { version }));
}

/** Returns the table's version. That it cannot be built is news too, or widgets would go on showing the last. */
function buildTable(app: App, seasonId: string): string {
  try {
    return tableOf(app, findSeason(app, seasonId), true).version;
  } catch (error) {
    console.error(`The public standings could not be built: ${String(error)}`);
    return "failed";
  }
}
