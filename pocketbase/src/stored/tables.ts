import { selectList } from "../platform/sql";

/** A collection's table, as the database itself describes it. */
export interface Table {
  readonly name: string;
  /** The SQL of each column's default. */
  readonly columns: Readonly<Record<string, string>>;
  /** The table that each relation leads to. */
  readonly relations: Readonly<Record<string, string>>;
  /** The column that names a member, and the one that names a jornada. */
  readonly member?: string;
  readonly jornada?: string;
}

/** These name a member even where they are no relation. The last is PocketBase's own, as in `_externalAuths`. */
const MEMBER_COLUMNS = ["playerId", "memberId", "recordRef"];

const TABLES = `
  SELECT json_object('name', own.name,
    'columns', json((SELECT json_group_object(name, coalesce(dflt_value, 'NULL')) FROM pragma_table_info(own.name))),
    'relations', json((
      SELECT json_group_object(field.value ->> 'name', target.name)
      FROM json_each(own.fields) AS field JOIN _collections AS target ON target.id = field.value ->> 'collectionId'))
  ) AS item FROM _collections AS own`;

/** Since they are read from the schema, a table that a later migration adds needs no entry anywhere. */
export function describeTables(app: App): Table[] {
  return selectList<Table>(app, TABLES).map((table) => {
    const columns = Object.keys(table.columns);
    return {
      ...table,
      member: columns.find(
        (column) => table.relations[column] === "users" || MEMBER_COLUMNS.includes(column),
      ),
      jornada: columns.find((column) => table.relations[column] === "jornadas"),
    };
  });
}

/** SQL that makes one JSON object of a table's whole row. */
export function rowAsJson({ columns }: Table): string {
  const pairs = Object.keys(columns).map((column) => `'${column}', "${column}"`);
  return `json_object(${pairs.join()})`;
}
