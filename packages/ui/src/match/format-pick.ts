import { type AnyPick, isOutcomePick } from "@quiniela/scoring-engine";
import { formatScore } from "./fixture";

/** A prediction of either shape: `2 – 1`, or `X`. */
export function formatPick(pick: AnyPick): string {
  return isOutcomePick(pick) ? pick.outcome : formatScore(pick);
}
