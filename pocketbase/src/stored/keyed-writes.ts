import type { KeyedWrite } from "@quiniela/api/internal";
import { execute, selectText } from "../platform/sql";
import { inTransaction } from "../platform/transaction";

const DAY = 24 * 3_600_000;
const MOST_PER_OWNER = 10_000;

const FIRST = `
  SELECT json_object('request', request, 'reply', reply) FROM keyed_writes
  WHERE (name = {:name} OR twin = {:twin}) AND at > {:since}`;

const DROP_OLD = `
  DELETE FROM keyed_writes WHERE at <= {:since} OR rowid IN (
    SELECT rowid FROM keyed_writes WHERE owner = {:owner} ORDER BY rowid DESC LIMIT -1 OFFSET ${MOST_PER_OWNER})`;

/** An admin's write may act with no transaction, as a test mail does. Anyone else's could only fill the disk with replies. */
const MARK_ADMINS = `
  INSERT OR IGNORE INTO keyed_writes (name, twin, request, owner, at)
  SELECT {:name}, {:twin}, {:request}, id, {:at} FROM users WHERE id = {:owner} AND isAdmin`;

/** The JSON of a `FirstWrite`, or of null. */
export function findFirstWrite(app: App, { name, twin }: KeyedWrite): string {
  return selectText(app, FIRST, { name, twin, since: Date.now() - DAY }) || "null";
}

/** Keeps the reply of a write that stored something, or was an admin's. With no reply it was refused, and its key is free again. */
export function settleWrite(app: App, write: KeyedWrite, reply: string | undefined): void {
  const { name, owner } = write;
  inTransaction(app, (tx) => {
    execute(tx, DROP_OLD, { owner, since: Date.now() - DAY });
    if (reply) {
      execute(tx, MARK_ADMINS, { ...write, at: Date.now() });
      execute(tx, "UPDATE keyed_writes SET reply = {:reply} WHERE name = {:name}", { name, reply });
    } else execute(tx, "DELETE FROM keyed_writes WHERE name = {:name}", { name });
  });
}
