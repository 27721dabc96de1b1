import type { Versioned } from "./reply";

type Params = Readonly<Record<string, string | number>>;

/** Making one takes reflection, so each runtime keeps its own. */
let valueRow: { value: string } | undefined;

let prepared: { readonly tx: App; readonly queries: Map<string, Query> } | undefined;

/** Has SQLite compile each statement of `work` once, however often it runs. They last as long as the transaction. */
export function withPrepared<T>(tx: App, work: () => T): T {
  prepared = { tx, queries: new Map() };
  try {
    return work();
  } finally {
    prepared = undefined;
  }
}

function queryOf(app: App, pool: "concurrentDB" | "nonconcurrentDB", sql: string): Query {
  if (prepared?.tx !== app) return app[pool]().newQuery(sql);
  const query = prepared.queries.get(sql) ?? app[pool]().newQuery(sql).prepare();
  prepared.queries.set(sql, query);
  return query;
}

/** The one value that a query selects, as text. It is empty if the query finds no row. */
export function selectText(app: App, sql: string, params: Params = {}): string {
  valueRow ??= new DynamicModel({ value: "" });
  queryOf(app, "concurrentDB", `SELECT coalesce((${sql}), '') AS value`).bind(params).one(valueRow);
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
  queryOf(app, "concurrentDB", sql).bind(params).all(rows);
  return rows[0];
}

export function selectNumber(app: App, sql: string, params?: Params): number {
  return Number(selectText(app, sql, params));
}

/** Runs a statement, which fires no hook and no realtime event, and counts the rows that it changed. */
export function execute(app: App, sql: string, params: Params = {}): number {
  return queryOf(app, "nonconcurrentDB", sql).bind(params).execute().rowsAffected();
}

/** SQL that gives a boolean column to `json_object`, which would otherwise write 0 or 1. */
export function jsonBoolean(column: string): string {
  return `json(iif(${column}, 'true', 'false'))`;
}
