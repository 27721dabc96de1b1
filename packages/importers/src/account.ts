// What a reader of tables shows the organiser, and what they answer. Fixtures and predictions differ only in their roles.

/** What each column of a table holds. A column with no role is left out. */
export interface Layout<Role extends string = string> {
  readonly roles: readonly (Role | null)[];
  /** False where the first row is data like the others. */
  readonly hasHeader: boolean;
}

/** By `TableView.key`. */
export type Layouts = Readonly<Record<string, Layout>>;

export interface TableView<Role extends string = string> extends Layout<Role> {
  /** The same for every table with these headers, in this file or the next. */
  readonly key: string;
  /** Empty unless the file has several. */
  readonly sheet: string;
  /** Its first rows, from the header on. Each has a cell for every role. */
  readonly rows: readonly (readonly string[])[];
  /** The layout is a guess, which the organiser must confirm. */
  readonly isUnsure: boolean;
}

export interface SheetUse {
  readonly name: string;
  /** `repeated` lists what an earlier sheet does, and `declined` is the organiser's choice. */
  readonly use: "read" | "hidden" | "unread" | "repeated" | "declined";
}

/** What became of each part of a file. */
export interface Account<Role extends string = string> {
  /** One for each different header. */
  readonly tables: readonly TableView<Role>[];
  /** Those that hold anything, in a file of several. */
  readonly sheets: readonly SheetUse[];
  /** The rows above a header that gave no round or date. */
  readonly titles: readonly string[];
  /** The limit, if some cells lie past the last column that is read. */
  readonly lastColumn?: number;
}

/** What the organiser has said about a file's tables. */
export interface TableAnswers {
  readonly layouts?: Layouts;
  /** By name: whether to read a sheet. */
  readonly sheets?: Readonly<Record<string, boolean>>;
}

/** A column by its header, or else by its first cell. Empty if it has neither. */
export function columnName({ rows }: TableView, index: number): string {
  return rows.map((row) => row[index]).find(Boolean) ?? "";
}

/** The names of the columns that hold something and have no role. */
export function leftOutColumns(view: TableView): string[] {
  return view.roles.flatMap((role, index) => (role ? [] : columnName(view, index) || []));
}
