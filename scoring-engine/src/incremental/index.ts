export type { AnyRow, Grouping, GroupRow } from "./grouped-table";
export { retally, type Tallied } from "./retally";
export { rankFrom, type Subtotal, subtotalOf } from "./subtotal";
