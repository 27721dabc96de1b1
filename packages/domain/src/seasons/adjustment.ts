import type { Player, PointAdjustment } from "@quiniela/scoring-engine";
import { isObject } from "../is-object";
import type { Instant } from "../jornadas/jornada";
import { LIMITS } from "../limits";
import { parseName } from "../parse-name";
import { Refusal } from "../refusal";

/** The body of `POST /api/quiniela/adjustments`. */
export interface AdjustmentDraft {
  readonly reason: string;
  /** By player id. Negative points are taken away. */
  readonly points: Readonly<Record<string, number>>;
}

/** Points that no match paid: an admin gave or took them by hand for one reason, or a bonus question did. */
export interface Adjustment extends AdjustmentDraft {
  readonly id: string;
  readonly at: Instant;
  /** How many jornadas had results then. It moves no table from before them. */
  readonly after: number;
  /** They are a question's, whose `id` this has, and whose text is the `reason`. */
  readonly isQuestion?: true;
  /** That question has fewer right choices than it asks for, so more may follow. */
  readonly isPartial?: true;
}

/** Checks an adjustment, and leaves out the players whom it would not move. */
export function parseAdjustment(input: Partial<Record<keyof AdjustmentDraft, unknown>>): AdjustmentDraft {
  const reason = parseName(input.reason, "reason");
  if (!isObject(input.points)) throw new Refusal("invalid_body", { field: "points" });
  const entries = Object.entries(input.points).filter(([, points]) => points !== 0);
  if (entries.length === 0) throw new Refusal("adjustment_empty");
  const limit = LIMITS.adjustmentPoints;
  for (const [player, points] of entries) {
    if (!Number.isInteger(points) || Math.abs(points as number) > limit) {
      throw new Refusal("invalid_points", { field: "points", player, limit });
    }
  }
  return { reason, points: Object.fromEntries(entries) as AdjustmentDraft["points"] };
}

/** Hands each player their adjustments, for a table of `played` jornadas. They all count, even if results were cleared. */
export function withAdjustments<P extends Player>(
  players: readonly P[],
  all: readonly Adjustment[],
  played: number,
): readonly P[] {
  if (all.length === 0) return players;
  return players.map((player) => ({
    ...player,
    adjustments: all.flatMap(({ points: byPlayer, after }): PointAdjustment[] => {
      const points = byPlayer[player.id];
      return points ? [{ points, after: Math.min(after, played) }] : [];
    }),
  }));
}
