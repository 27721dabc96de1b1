import { ANNOUNCEMENT } from "@quiniela/api";
import { epochOf } from "../platform/epoch";
import { assign } from "../platform/records";
import { hashOf } from "../platform/reply";
import { oneAtATime } from "../platform/shared-cache";
import { selectText } from "../platform/sql";

/** All that the public tables' versions are made of. A finished season's jornadas cannot change. */
const PUBLIC_FACTS = `
  SELECT group_concat(id || revision || rosterVersion || iif(isFinished, '',
    (SELECT json_group_object(id, revision ORDER BY id) FROM jornadas WHERE seasonId = seasons.id)) ORDER BY id)
  FROM seasons WHERE isPublic`;

/**
 * Runs once a write is committed, and tells the widgets if a public table may have moved. The first to ask for one
 * has it built for all, so no write waits for that. A private pool announces nothing.
 */
export function announceTables(event: CommitEvent): void {
  event.next();
  try {
    oneAtATime(event.app, "announcement", () => announce(event.app));
  } catch (error) {
    // The write is stored, so its request must not be told that it failed.
    console.error(`The public standings could not be announced: ${String(error)}`);
  }
}

function announce(app: App): void {
  const facts = selectText(app, PUBLIC_FACTS);
  const version = facts && hashOf(epochOf(app) + facts);
  const record = app.findRecordById(ANNOUNCEMENT.collection, ANNOUNCEMENT.id);
  if (record.getString("version") !== version) app.save(assign(record, { version }));
}
