import type { Season } from "@quiniela/domain";

/** How picks of one shape are written. */
export interface Notation {
  readonly shape: Season["pick"];
  /** A cell's pick as a sheet spells it, such as `2-1` or `X`. */
  readonly read: (text: string) => string | undefined;
}

const SCORE = /^\(?(\d\d?)(?:[.,]0+)? ?(?:[-–—−:x_]|a|to) ?(\d\d?)(?:[.,]0+)?\)?$/i;
/** A number with no title over the next column arrives with a dash, as half a score would. */
const OUTCOME = /^\(?([1x×2])(?:[.,]0+)?\)?-?$/i;

/** A lone `1` is half a score in one season and a home win in another, so a file is read in the season's shape. */
export const NOTATIONS: Readonly<Record<Season["pick"], Notation>> = {
  score: {
    shape: "score",
    read(text) {
      const [, teamA, teamB] = SCORE.exec(text) ?? [];
      return teamA && `${Number(teamA)}-${Number(teamB)}`;
    },
  },
  outcome: {
    shape: "outcome",
    read: (text) => OUTCOME.exec(text)?.[1]?.replace(/\D/, "X"),
  },
};
