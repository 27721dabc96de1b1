/** The format of a jornada that locks as one, and is played with scores and no jokers. */
export const SHEET_FORMAT = 1;

/** The format that can also hold outcomes, jokers and hidden matches. */
export const SHEET_FORMAT_2 = 2;

/** What ends the cell of a pick that has the joker. */
export const JOKER = "*";

/** Who entered a pick, when its player did not. It has no bearing on points. */
export type PickSource = "organiser" | "import";

/** How a sheet spells each source. */
export const MARKS = { none: ".", organiser: "o", import: "i" } as const;

/** Every prediction of one jornada's locked matches, compact enough to hand to every browser. */
export interface Sheet {
  readonly format: number;
  /** The ids of those with a pick that is shown, in ascending order. */
  readonly players: readonly string[];
  /**
   * Per match id, one cell per player with commas between: `2-1,,0-0`. An empty cell is no pick.
   * In format 2 a cell may be `1`, `X` or `2`, and one that ends in `*` has the joker.
   */
  readonly picks: Readonly<Record<string, string>>;
  /** For each match that has a pick with a source, one of `MARKS` per player: `.o.`. */
  readonly marks?: Readonly<Record<string, string>>;
  /** In format 2, the ids of the matches that have yet to lock, in ascending order, if there are any. */
  readonly hidden?: readonly string[];
}
