import type { Scores } from "@quiniela/domain";
import type { Score } from "@quiniela/scoring-engine";
import type { Row } from "./reference-table";
import type { Player, SeededSeason } from "./seed-pool";
import type { BenchServer } from "./start-bench-server";

/** One way of running a pool: the product, or the baseline. */
export interface Contender extends BenchServer {
  readonly season: SeededSeason;
  /** How many saves make one sample of a few seconds. */
  readonly savesPerRound: number;
  /** Stores a player's picks in the open jornada. */
  save(player: Player, scores: Scores): Promise<void>;
  /** Stores a result in the latest jornada. */
  enterResult(matchId: string, result: Score): Promise<void>;
  readTable(): Promise<readonly Row[]>;
}
