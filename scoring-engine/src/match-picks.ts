import type { AnyPick } from "./pick";
import type { PoolPick } from "./rule";

/** How some players picked one match. */
export interface MatchPicks {
  /** The crowd: the distinct picks, ordered by home and then away goals. */
  readonly pool: readonly PoolPick[];
  /** For each player, in the order given, their entry in `pool`, or its `withJoker`. */
  readonly picks: readonly (PoolPick | undefined)[];
  /** The match has yet to lock. Both lists are then empty, whatever has been picked. */
  readonly isHidden?: true;
}

/** What the pool may know of one player's prediction of one match. */
export type SeenPick =
  | { readonly state: "hidden" }
  | { readonly state: "none" }
  | { readonly state: "shown"; readonly pick: AnyPick; readonly isJoker: boolean };

/** The prediction of the player at an index. */
export function pickAt({ picks, isHidden }: MatchPicks, seat: number): SeenPick {
  if (isHidden) return { state: "hidden" };
  const entry = picks[seat];
  return entry ? { state: "shown", pick: pickOf(entry), isJoker: entry.isJoker === true } : { state: "none" };
}

/** A crowd's entry as its players made it: a score or an outcome. */
export function pickOf({ score, outcome }: PoolPick): AnyPick {
  return outcome ? { outcome } : score;
}
