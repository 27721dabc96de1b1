export { ImportError, type ImportErrorCode } from "../import-error";
export { type Opened, openSource, readRows, type Source } from "./read-rows";
export type { OnProgress, Row, Table } from "./table";
