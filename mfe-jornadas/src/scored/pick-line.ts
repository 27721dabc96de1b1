import type { AnyPick, Award, PickSource } from "@quiniela/scoring-engine";

/** One player's part in one locked match. With no `pick`, they made none. */
export interface PickLine {
  readonly pick?: AnyPick;
  readonly hasJoker?: boolean;
  readonly source?: PickSource;
  /** Present once the match has a result or a live score, for those who picked it. */
  readonly award?: Award;
}

/** The reader's, by match id. A match that is not locked has none. */
export type MyLines = Readonly<Record<string, PickLine>>;
