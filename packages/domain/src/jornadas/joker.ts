import type { Game } from "../game";
import { Refusal } from "../refusal";
import type { Jornada, Match } from "./jornada";
import { isLocked } from "./phase";

type Played = Pick<Jornada, "lock" | "isClosed" | "matches">;

/** With one match there would be nothing to choose. */
export function takesJokers({ matches }: Pick<Jornada, "matches">): boolean {
  return matches.length > 1;
}

/** Whether a joker on a match can no longer move. A void match gives it back. */
export function spendsJoker(jornada: Played, match: Match): boolean {
  return match.status !== "void" && isLocked(jornada, match);
}

/** Checks a save's `joker`: the id of a match, null for none, or undefined to leave it alone. */
export function parseJoker(value: unknown, jornada: Played, { hasJokers }: Game): string | null | undefined {
  if (value === undefined || value === null) return value;
  if (typeof value !== "string") throw new Refusal("invalid_body", { field: "joker" });
  if (!hasJokers) throw new Refusal("jokers_off");
  if (!jornada.matches.some(({ id }) => id === value)) throw new Refusal("unknown_match");
  if (!takesJokers(jornada)) throw new Refusal("joker_needs_matches");
  return value;
}
