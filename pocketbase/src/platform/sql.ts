import type { Versioned } from "./reply";

type Params = Readonly<Record<string, string | number>>;

/** Making one takes reflection, so each runtime keeps its own. */
let valueRow: { value: string } | undefined;

/** The one value that a query selects, as text. It is empty if the query finds no row. */
export function selectText(app: App, sql: string, params: Params = {}): string {
  valueRow ??= new DynamicModel({ value: "" });
  app.concurrentDB().newQuery(`SELECT coalesce((${sql}), '') AS value`).bind(params).one(valueRow);
  return valueRow.value;
}

/** Rows are slow to cross into this runtime, so a query gathers its answer into one JSON value. */
export function selectJson<T>(app: App, sql: string, params?: Params): T | undefined {
  const text = selectText(app, sql, params);
  return text === "" ? undefined : (JSON.parse(text) as T);
}

/** The values of a query whose one column is named `item` and holds JSON. */
export function selectList<T>(app: App, sql: string, params?: Params): T[] {
  return selectJson<T[]>(app, `SELECT json_group_array(json(item)) FROM (${sql})`, params) ?? [];
}

/** The first row of a query whose columns are `version` and `text`. Read together, they always agree. */
export function selectVersioned(app: App, sql: string, params: Params): Versioned | undefined {
  const rows = arrayOf(new DynamicModel({ version: "", text: "" }));
  app.concurrentDB().newQuery(sql).bind(params).all(rows);
  return rows[0];
}

export function selectNumber(app: App, sql: string, params?: Params): number {
  return Number(selectText(app, sql, params));
}

/** Runs a statement, which fires no hook and no realtime event, and counts the rows that it changed. */
export function execute(app: App, sql: string, params: Params = {}): number {
  return app.nonconcurrentDB().newQuery(sql).bind(params).execute().rowsAffected();
}

/** SQL that gives a boolean column to `json_object`, which would otherwise write 0 or 1. */
export function jsonBoolean(column: string): string {
  return `json(iif(${column}, 'true', 'false'))`;
}
