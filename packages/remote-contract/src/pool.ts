import type {
  Adjustment,
  FinishedSeason,
  Jornada,
  Member,
  ScoreChanges,
  Scores,
  Season,
} from "@quiniela/domain";
import type { PickSource, Rule, Sheet } from "@quiniela/scoring-engine";
import type { Loadable, Store } from "./store";

/** The facts of one season, kept live. Points and ranks are not here: the engine derives them. */
export interface Pool {
  readonly season: Store<Season>;
  /** The latest first. */
  readonly finishedSeasons: Store<readonly FinishedSeason[]>;
  /** The installed rules that are loaded. Those that a season names arrive before it does, unless they cannot. */
  readonly rules: Store<readonly Rule[]>;
  /** In date order. A jornada turns `isClosed` at its deadline, by the server's clock. */
  readonly jornadas: Store<readonly Jornada[]>;
  /** Viewers included. They are fetched when something first subscribes. */
  readonly members: Store<Loadable<readonly Member[]>>;
  /** The oldest first. They arrive with the members. */
  readonly adjustments: Store<readonly Adjustment[]>;
  /** The signed-in player's picks as the server holds them, in every jornada that is open or lacks a result. */
  readonly picks: Store<Scores>;
  /** By match id: who entered those of `picks`, in open jornadas, that the player did not. */
  readonly marks: Store<Readonly<Record<string, PickSource>>>;
  /** By jornada id: the sheets that have been asked for. */
  readonly sheets: Store<Readonly<Record<string, Loadable<Sheet>>>>;
  /** Whether changes are arriving. It is false while the server is out of reach. */
  readonly isConnected: Store<boolean>;
  /** Changes when the server restarts, perhaps from a backup: whatever a remote fetched itself may be outdated. */
  readonly epoch: Store<string>;
  /** Loads every installed rule into `rules`. It rejects if any is left out. */
  readonly loadAllRules: () => Promise<void>;
  /** Fetches the sheets of closed jornadas, and from then on keeps them current. */
  readonly requestSheets: (jornadaIds: readonly string[]) => void;
  /** Puts a save that the server has just confirmed into `picks`, with no further request. */
  readonly confirmPicks: (changes: ScoreChanges) => void;
  /**
   * Asks the server what changed. Once it resolves, the stores show every write made before the call.
   * It never rejects: if the server is out of reach, `isConnected` turns false and the pool keeps trying.
   */
  readonly refresh: () => Promise<void>;
  /** The server's clock, in milliseconds. */
  readonly now: () => number;
}
