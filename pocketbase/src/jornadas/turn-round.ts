import { changesSides, type Jornada, Refusal, turnMatch } from "@quiniela/domain";
import { withKeptPicks } from "../stored/kept-rows";
import { turnPicks } from "../stored/predictions";
import { withStaleSheet } from "./save-jornada";

/**
 * Turns the picks and scores of the matches that `ids` names. Each must be changing sides in this very edit, or
 * it would be a way to rewrite everyone's predictions.
 */
export function turnRound(tx: App, before: Jornada, edited: Jornada, ids: unknown = []): Jornada {
  const swapped = edited.matches
    .filter((match) => before.matches.some((was) => was.id === match.id && changesSides(was, match)))
    .map(({ id }) => id);
  if (!Array.isArray(ids) || !ids.every((id: string) => swapped.includes(id))) {
    throw new Refusal("invalid_body", { field: "turnRound" });
  }
  if (ids.length === 0) return edited;
  withKeptPicks(tx, [edited.id], () => turnPicks(tx, edited.id, ids));
  const matches = edited.matches.map((match) => (ids.includes(match.id) ? turnMatch(match) : match));
  return withStaleSheet({ ...edited, matches });
}
