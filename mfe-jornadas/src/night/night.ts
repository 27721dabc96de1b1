import type { Jornada } from "@quiniela/domain";
import type { Player, Scorer, Sheet, Tally } from "@quiniela/scoring-engine";

/** One closed jornada that is being played, and the season around it. */
export interface Night {
  readonly jornada: Jornada;
  readonly sheet: Sheet;
  readonly scorer: Scorer;
  readonly players: readonly Player[];
  /** Of the other jornadas, as they stand. */
  readonly tallies: readonly Tally[];
  /** The reader, unless they only watch. */
  readonly myId?: string;
}
