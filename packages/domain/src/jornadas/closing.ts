import { Refusal } from "../refusal";
import { hasResults, type Jornada } from "./jornada";

type Closable = Pick<Jornada, "isClosed" | "date" | "matches">;

/** The closing rule: the admin's close, the deadline or the first result, whichever comes first. */
export function isClosedAt(jornada: Closable, now: number): boolean {
  return jornada.isClosed || Date.parse(jornada.date) <= now || hasResults(jornada);
}

/** Refuses to reopen a jornada that the closing rule would shut again at once. */
export function assertReopenable(jornada: Omit<Closable, "isClosed">, now: number): void {
  if (hasResults(jornada)) throw new Refusal("reopen_has_results");
  if (jornada.matches.some(({ live }) => live)) throw new Refusal("reopen_has_live_scores");
  if (Date.parse(jornada.date) <= now) throw new Refusal("reopen_needs_future_date", { field: "date" });
}
