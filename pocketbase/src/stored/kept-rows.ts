import { execute } from "../platform/sql";
import { describeTables, rowAsJson, type Table } from "./tables";

// What went with a deleted member or jornada. A row may belong to one of each, and waits until both are back.

const IDS = "SELECT value FROM json_each({:ids})";
const DELETED = "SELECT id FROM deletions";
const keptOf = (ids: string) => `(member IN (${ids}) OR jornada IN (${ids}))`;

/** Copies every row that names a member or a jornada. Deleting them is the caller's part. */
export function keepRowsOf(tx: App, id: string): void {
  for (const table of ownedTables(tx)) keep(tx, table, naming(table, "{:id}"), { id });
}

/** Call it once `id` has left `deletions`. */
export function putBackRowsOf(tx: App, id: string): void {
  putBack(tx, ownedTables(tx), `${keptOf("{:id}")} AND NOT ${keptOf(DELETED)}`, { id });
}

export function dropRowsOf(tx: App, id: string): void {
  execute(tx, `DELETE FROM kept_rows WHERE ${keptOf("{:id}")}`, { id });
}

/**
 * Runs `work` with the kept picks of some members or jornadas back in their tables, so that it rewrites those too.
 * It must build no sheet.
 */
export function withKeptPicks(tx: App, ids: readonly string[], work: () => void): void {
  const tables = ownedTables(tx).filter(({ member, jornada }) => member && jornada);
  const count = putBack(tx, tables, keptOf(IDS), { ids: JSON.stringify(ids) });
  work();
  if (count === 0) return;
  for (const table of tables) {
    keep(tx, table, naming(table, DELETED));
    execute(tx, `DELETE FROM "${table.name}" WHERE ${naming(table, DELETED)}`);
  }
}

function ownedTables(tx: App): Table[] {
  return describeTables(tx).filter(({ member, jornada }) => member ?? jornada);
}

function naming({ member, jornada }: Table, ids: string): string {
  return [member, jornada].flatMap((column) => (column ? `"${column}" IN (${ids})` : [])).join(" OR ");
}

function keep(tx: App, table: Table, where: string, params?: Record<string, string>): void {
  const owners = [table.member, table.jornada].map((column) => (column ? `"${column}"` : "''"));
  const sql = `
    INSERT INTO kept_rows (tableName, member, jornada, content)
    SELECT '${table.name}', ${owners.join()}, ${rowAsJson(table)} FROM "${table.name}" WHERE ${where}`;
  execute(tx, sql, params);
}

/** It leaves out a row that leads to something else that has gone, such as a question, or whose place is taken. */
function putBack(tx: App, tables: readonly Table[], where: string, params: Record<string, string>): number {
  let count = 0;
  for (const { name, columns, relations, member, jornada } of tables) {
    const isKept = `tableName = '${name}' AND ${where}`;
    // An upgrade may have added a column since.
    const valueOf = (column: string) => `coalesce(content ->> '${column}', ${columns[column]})`;
    const leadsSomewhere = Object.entries(relations)
      .filter(([column]) => column !== member && column !== jornada)
      .map(([column, target]) => `${valueOf(column)} IN (SELECT id FROM "${target}" UNION SELECT '')`);
    const names = Object.keys(columns);
    const sql = `
      INSERT OR IGNORE INTO "${name}" (${names.map((column) => `"${column}"`).join()})
      SELECT ${names.map(valueOf).join()} FROM kept_rows WHERE ${[isKept, ...leadsSomewhere].join(" AND ")}`;
    count += execute(tx, sql, params);
    execute(tx, `DELETE FROM kept_rows WHERE ${isKept}`, params);
  }
  return count;
}
