import { weekdayOf } from "../dates/calendar-words";
import { isRoundLabel } from "../rounds/parse-round";
import type { Column } from "./columns";
import { isTeamName, parseMatchLine } from "./parse-match-line";
import { parseOutcome } from "./parse-outcome";
import { readDateCell } from "./read-cells";

/** What a cell looks like. A `dash` stands where a score will be. */
export type Look =
  "number" | "score" | "dash" | "date" | "time" | "round" | "letter" | "name" | "match" | "other";

export function lookOf(text: string): Look {
  if (/^\d{1,3}(?:[.,]0+)?$/.test(text)) return "number";
  // Betting odds look like a time.
  if (/^\d\.\d\d$/.test(text) || weekdayOf(text.replace(/\.$/, "")) !== -1) return "other";
  const outcome = parseOutcome(text);
  if (outcome) return outcome.score || outcome.status ? "score" : "dash";
  const moment = readDateCell(text);
  if (moment) return moment.date ? "date" : "time";
  if (isRoundLabel(text)) return "round";
  if (/^\p{L}$/u.test(text)) return "letter";
  if (isTeamName(text)) return "name";
  return parseMatchLine(text) ? "match" : "other";
}

/** What more than half of a column's filled cells look like. Undefined if it is empty. */
export function commonLook(texts: readonly string[]): Look | undefined {
  const all = texts.filter(Boolean).map(lookOf);
  const looks = all.filter((look) => look !== "dash");
  if (looks.length === 0) return all[0];
  return looks.find((look) => 2 * looks.filter((other) => other === look).length > looks.length) ?? "other";
}

const MISFITS: Partial<Record<Column, readonly Look[]>> = {
  teamA: ["number", "date", "time", "score"],
  teamB: ["number", "date", "time", "score"],
  match: ["number", "date", "time", "score"],
  result: ["number", "letter", "date", "match"],
  goalsA: ["score", "date", "match"],
  goalsB: ["score", "date", "match"],
  date: ["number", "round"],
  day: ["number", "round", "other"],
  round: ["match"],
};

/** Whether a column cannot be what its header says: `Local` over goals, or `Fecha` over matchdays. */
export function belies(look: Look | undefined, column: Column): boolean {
  return look !== undefined && (MISFITS[column]?.includes(look) ?? false);
}
