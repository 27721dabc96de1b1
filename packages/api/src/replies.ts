import type {
  Account,
  Adjustment,
  Answers,
  FinishedSeason,
  Jornada,
  Member,
  PickChanges,
  Picks,
  Question,
  ScoreChanges,
  Season,
  Swing,
  Teams,
} from "@quiniela/domain";
import type { Brand, Identity } from "@quiniela/identity";
import type { PickSource, RuleReference, StandingsRow } from "@quiniela/scoring-engine";
import type { AnyRow } from "@quiniela/scoring-engine/incremental";

/** What a client already holds, so that `POST /api/quiniela/sync` sends only the rest. */
export interface SyncRequest {
  /** The current season if left out. */
  readonly seasonId?: string;
  /** The `epoch` of the last reply. Revisions from any other epoch are ignored. */
  readonly epoch?: string;
  /** Revisions by jornada id. */
  readonly revisions?: Readonly<Record<string, number>>;
  /** That of the last reply. */
  readonly teamsVersion?: string;
  /** That of the last reply. */
  readonly questionsVersion?: string;
}

export interface SyncReply {
  /** The server's clock, in milliseconds. */
  readonly now: number;
  /** Changes at each start of the server, since a restored backup rewinds revisions. */
  readonly epoch: string;
  readonly account: Account;
  readonly season: Season;
  /** The latest first. */
  readonly finishedSeasons: readonly FinishedSeason[];
  /** The id of every jornada in the season. */
  readonly jornadaIds: readonly string[];
  /** The jornadas that the client lacks, or holds at another revision. */
  readonly jornadas: readonly Jornada[];
  /** The caller's own picks in every jornada that is open or still lacks a result. */
  readonly picks: Picks;
  /** In a season with jokers: the match of each of the caller's, by jornada id. */
  readonly jokers?: Readonly<Record<string, string>>;
  /** By match id: who entered those of the caller's picks in open jornadas that the caller did not. */
  readonly marks: Readonly<Record<string, PickSource>>;
  /** That of the caller's last save, or 0. `picks` has it and every earlier one. */
  readonly savedAt: number;
  /** Changes whenever the roster does. */
  readonly rosterVersion: string;
  readonly teamsVersion?: string;
  /** Left out if the request named their version. */
  readonly teams?: Teams;
  /** Left out while it is the default. */
  readonly identity?: Identity;
  /** Changes whenever the house rules do. Left out while there are none. */
  readonly houseRulesVersion?: string;
  /** Whether the caller has paid for the season. Left out unless the organiser keeps track. */
  readonly hasPaid?: boolean;
  /** The id of the log entry that last moved the caller's points, until they dismiss it. */
  readonly lastPointMove?: string;
  /** Only in a season with questions. */
  readonly questionsVersion?: string;
  /** The soonest to close first. Left out if the request had the same `questionsVersion`, or neither has one. */
  readonly questions?: readonly Question[];
  /** In a season with questions: the caller's own, by question id. */
  readonly answers?: Answers;
  /** When all clients have the same reason to sync, each should first wait a random part of this. */
  readonly spreadMs: number;
}

/** The reply of `GET /api/quiniela/roster`: everyone in a season, viewers included, and their adjustments. */
export interface Roster {
  readonly members: readonly Member[];
  /** The oldest first. */
  readonly adjustments: readonly Adjustment[];
}

/** The body of a save of predictions or results. */
export interface ScoresRequest {
  readonly scores: ScoreChanges;
}

/** When the choices in a save of picks, or of an answer, were made, so that an older one never lands over a newer. */
export interface SaveTiming {
  /** Names the sender. Its own saves are ordered by `sequence`, and by no clock. */
  readonly device: string;
  readonly sequence: number;
  /** The server's clock as the device reckons it on sending, which gives away a clock that is ahead. */
  readonly sentAt: number;
  /** By match id, or `joker` or `answer`: when it was chosen by that reckoning, and the last `savedAt` known by then. */
  readonly choices: Readonly<Record<string, { readonly at: number; readonly after: number }>>;
}

/** What the reply to a save of picks also has, if it was sent with `timing`. */
export interface SaveOrder {
  /** The ids of the matches, or `joker`, that were left alone because a later choice stands. */
  readonly overruled: readonly string[];
  /** When it was stored. Each of a player's saves has a higher one than the last. */
  readonly savedAt: number;
}

/** A stored save of a player's picks. It has a `source` if someone else made it. */
export interface OwnPicksEvent {
  readonly scores: PickChanges;
  /** In a season with jokers, the player's own saves also say where that jornada's joker then is. */
  readonly jornadaId?: string;
  readonly joker?: string | null;
  /** By question id, if it was an answer that was saved. No choices is no answer. */
  readonly answers?: Answers;
  readonly source?: PickSource;
  /** As in `SaveOrder`, if the player made it. */
  readonly savedAt?: number;
}

/** The realtime topic on which a player's devices hear each `OwnPicksEvent`. */
export const OWN_PICKS_TOPIC = "quiniela/own-picks";

/** The reply of `GET /api/quiniela/jornadas/{id}/progress`: how many picks there are, never which. */
export interface Progress {
  readonly byPlayer: Readonly<Record<string, number>>;
  readonly byMatch: Readonly<Record<string, number>>;
  /** With `?who=1`: for each of `byPlayer`, one character for each of `matchIds`, `x` if picked and else `.`. */
  readonly picked?: Readonly<Record<string, string>>;
  readonly matchIds?: readonly string[];
}

/** The reply of `GET /api/quiniela/rules`: what the operator has installed, each with the address of its module. */
export interface RulesReply {
  readonly rules: readonly (RuleReference & { readonly url: string })[];
  readonly tieBreaks?: RulesReply["rules"];
}

/** The reply of `GET /api/quiniela/jornadas/{id}/missing`. */
export interface MissingPicks {
  /** The matches that a player has not picked, of those that are not void and have no score. */
  readonly byPlayer: Readonly<Record<string, readonly string[]>>;
  /** By player: the open matches whose pick the caller entered, and so may correct. */
  readonly entered?: Readonly<Record<string, readonly string[]>>;
}

/** The reply of `GET /api/quiniela/standings`. */
export interface StandingsReply {
  readonly seasonId: string;
  /** Only if the pool has a name, a logo or an accent of its own. */
  readonly brand?: Brand;
  /** Only in a season of 1X2, where no row has exact matches. */
  readonly pick?: "outcome";
  readonly rows: readonly StandingsRow[];
  /** With `?live=1`, while a match is being played: what each row owes to live scores, by player id. */
  readonly provisional?: Readonly<Record<string, Swing>>;
}

/** The reply of that route to any `TableQuery`. It says which table it is. */
export interface TableReply extends Omit<StandingsReply, "rows"> {
  readonly rows: readonly AnyRow[];
  readonly by?: "group";
  /** As the pool spells it. It is empty if the group that was asked for has no player. */
  readonly group?: string;
  /** A period's first jornada and, if it has several, its last. */
  readonly period?: readonly Pick<Jornada, "name" | "names">[];
}

/** The reply of `POST signed-out`. `credentials` is a change of password or address. */
export interface SignOutReply {
  readonly reason: "removed" | "credentials" | "link" | "expired";
}

/** An event that every stream gets this often, so that silence means a stall. */
export const HEARTBEAT_TOPIC = "quiniela/heartbeat";
export const HEARTBEAT_MS = 10_000;
