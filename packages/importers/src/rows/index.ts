export { ImportError, type ImportErrorCode } from "../import-error";
export { type Row, readRows, type Source, type Table } from "./read-rows";
