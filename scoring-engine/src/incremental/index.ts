export { retally, type Tallied } from "./retally";
export { rankFrom, subtotalOf } from "./subtotal";
