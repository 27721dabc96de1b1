import { DAYS_TO_UNDO, type Deletion } from "@quiniela/api";
import { Refusal } from "@quiniela/domain";
import { execute, selectJson, selectList } from "../platform/sql";
import { inTransaction } from "../platform/transaction";
import { dropRowsOf, keepRowsOf, putBackRowsOf } from "./kept-rows";
import { describeTables, rowAsJson, type Table } from "./tables";

export interface StoredDeletion extends Pick<Deletion, "kind" | "name"> {
  /** The season that was current. */
  readonly seasonId: string;
  /** The member's or the jornada's own row, by column. */
  readonly row: Readonly<Record<string, unknown>>;
}

const DAY = 24 * 3_600_000;
const TABLES = { member: "users", jornada: "jornadas" };

/** A jornada also goes for good when its season is undone. */
const HAS_LAPSED = `(expires <= strftime('%Y-%m-%dT%H:%M:%fZ')
  OR (kind = 'jornada' AND seasonId NOT IN (SELECT id FROM seasons)))`;

const LIST = `
  SELECT json_object('id', id, 'kind', kind, 'name', name, 'names', json(content ->> 'names'), 'expires', expires) AS item
  FROM deletions WHERE NOT ${HAS_LAPSED} ORDER BY rowid DESC`;

const FIND = `
  SELECT json_object('kind', kind, 'name', name, 'seasonId', seasonId, 'row', json(content))
  FROM deletions WHERE id = {:id} AND NOT ${HAS_LAPSED}`;

/** Keeps a member or a jornada that is about to be deleted, with every row that names it. */
export function keepDeletion(tx: App, { id, kind, name }: Pick<Deletion, "id" | "kind" | "name">): void {
  const table = describeTables(tx).find((one) => one.name === TABLES[kind]) as Table;
  const sql = `
    REPLACE INTO deletions (id, kind, name, seasonId, expires, content)
    SELECT id, {:kind}, {:name}, (SELECT id FROM seasons WHERE NOT isFinished), {:expires}, ${rowAsJson(table)}
    FROM ${table.name} WHERE id = {:id}`;
  execute(tx, sql, { id, kind, name, expires: new Date(Date.now() + DAYS_TO_UNDO * DAY).toISOString() });
  keepRowsOf(tx, id);
}

/** The latest first. */
export function listDeletions(app: App): Deletion[] {
  return selectList(app, LIST);
}

/** Puts back the rows that name a member or a jornada. Its own is the caller's to save, which sends the event. */
export function takeBackDeletion(tx: App, id: string): StoredDeletion {
  const deletion = selectJson<StoredDeletion>(tx, FIND, { id });
  if (!deletion) throw new Refusal("nothing_to_undo");
  execute(tx, "DELETE FROM deletions WHERE id = {:id}", { id });
  putBackRowsOf(tx, id);
  return deletion;
}

/** Leaves nothing kept of a member or a jornada, not even as part of another deletion. */
export function forget(tx: App, id: string): void {
  execute(tx, "DELETE FROM deletions WHERE id = {:id}", { id });
  dropRowsOf(tx, id);
}

export function forgetLapsedDeletions(app: App): void {
  const lapsedIn = (db: App) =>
    selectList<string>(db, `SELECT json_quote(id) AS item FROM deletions WHERE ${HAS_LAPSED}`);
  if (lapsedIn(app).length === 0) return;
  inTransaction(app, (tx) => {
    for (const id of lapsedIn(tx)) forget(tx, id);
  });
}
