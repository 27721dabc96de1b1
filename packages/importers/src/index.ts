export type { Column } from "./cells/columns";
export { isZone } from "./dates/zones";
export * from "./portable";
export { type ReadOptions, readFixtures } from "./read-fixtures";
export type { Source } from "./rows";
