export { type ExportFile, type ExportFormat, exportSeason } from "./export-season";
export { EXPORT_KINDS, type ExportKind, type Fetch } from "./fetch-rows";
