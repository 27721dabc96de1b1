import type {
  Adjustment,
  Answers,
  FinishedSeason,
  Jornada,
  Member,
  Picks,
  Plugins,
  Question,
  ScoreChanges,
  Scores,
  Season,
  Teams,
} from "@quiniela/domain";
import type { PickSource, Rule, Sheet } from "@quiniela/scoring-engine";
import type { Loadable, Store } from "./store";

/** The replica: the facts of one season, kept live. Points and ranks are not here: the engine derives them. */
export interface Pool {
  readonly season: Store<Season>;
  /** The latest first. */
  readonly finishedSeasons: Store<readonly FinishedSeason[]>;
  /** The installed rules and tie-breaks that are loaded. A season's own arrive before it does, unless they cannot. */
  readonly plugins: Store<Plugins>;
  /** The rules of `plugins` that have no `times`, which any version of the engine can score. */
  readonly rules: Store<readonly Rule[]>;
  /** In date order. A jornada turns `isClosed`, and a match `isLocked`, at its time, by the server's clock. */
  readonly jornadas: Store<readonly Jornada[]>;
  /** What is known of the teams of `jornadas`. It never arrives later than they do. */
  readonly teams: Store<Teams>;
  /** Viewers included. They are fetched when something first subscribes. */
  readonly members: Store<Loadable<readonly Member[]>>;
  /** The oldest first, with what each question that has a result pays. They arrive with the members. */
  readonly adjustments: Store<readonly Adjustment[]>;
  /** The signed-in player's picks as the server holds them, in every jornada that is open or lacks a result. */
  readonly ownPicks: Store<Picks>;
  /** Those of `ownPicks` that are scores. */
  readonly picks: Store<Scores>;
  /** By jornada id: the match that has the signed-in player's joker, as the server holds it. */
  readonly jokers: Store<Readonly<Record<string, string>>>;
  /** By match id: who entered those of `ownPicks`, in open jornadas, that the player did not. */
  readonly marks: Store<Readonly<Record<string, PickSource>>>;
  /** The soonest to close first. One takes no answers from its `date`, though `isClosed` comes a little later. */
  readonly questions: Store<readonly Question[]>;
  /** By question id: the signed-in player's answers, as the server holds them. No choices is no answer. */
  readonly answers: Store<Answers>;
  /** By jornada id: the sheets that have been asked for. */
  readonly sheets: Store<Readonly<Record<string, Loadable<Sheet>>>>;
  /** Changes whenever the house rules do. It is undefined while there are none. */
  readonly houseRulesVersion: Store<string | undefined>;
  /** Whether the signed-in member had paid for the current season at the last sync, if the organiser keeps track. */
  readonly hasPaid: Store<boolean | undefined>;
  /** The id of the log entry that last moved the signed-in player's points, until they dismiss it. */
  readonly lastPointMove: Store<string | undefined>;
  /** `polling` while the server answers but its events do not arrive, so that changes come some seconds late. */
  readonly connection: Store<"live" | "polling" | "offline">;
  /** Whether `connection` is `live`. */
  readonly isConnected: Store<boolean>;
  /** False from when the replica opens from the device's memory, or the device wakes, until the server has answered. */
  readonly isCurrent: Store<boolean>;
  /** Changes when the server restarts, perhaps from a backup: whatever a remote fetched itself may be outdated. */
  readonly epoch: Store<string>;
  /** Loads all that is installed into `plugins`. It rejects if any is left out. */
  readonly loadAllRules: () => Promise<void>;
  /** Fetches the sheets of closed jornadas, and from then on keeps them current. */
  readonly requestSheets: (jornadaIds: readonly string[]) => void;
  /** For a remote that saves without the outbox: puts what the server has just confirmed into `picks`. */
  readonly confirmPicks: (changes: ScoreChanges) => void;
  /**
   * Asks the server what changed. Once it resolves, the stores show every write made before the call.
   * It never rejects: if the server is out of reach, `isConnected` turns false and the replica keeps trying.
   */
  readonly refresh: () => Promise<void>;
  /** The server's clock, in milliseconds. */
  readonly now: () => number;
}
