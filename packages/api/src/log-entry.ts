import type { Game, Instant, Jornada, Match, QuestionDraft, Season } from "@quiniela/domain";
import type { Ruleset, Score } from "@quiniela/scoring-engine";
import type { MergePreview } from "./merging";

/** One match's result before and after a save. */
export interface ResultChange {
  readonly teamA: string;
  readonly teamB: string;
  readonly from: Score | null;
  readonly to: Score | null;
}

/** The fields that an edit changed, as they were and as they became. Entries of release 1.0.0 have neither. */
export interface Edit<Fields> {
  readonly from?: Partial<Fields>;
  readonly to?: Partial<Fields>;
}

/** A match whose teams or kick-off changed. One that was added has no `from`, and one that was removed no `to`. */
export interface MatchChange {
  readonly from?: Pick<Match, "teamA" | "teamB" | "kickoff">;
  readonly to?: Pick<Match, "teamA" | "teamB" | "kickoff">;
  /** Only where a team changed sides: whether the picks and scores were turned round with it. */
  readonly turnedRound?: boolean;
}

/** An adjustment of `count` players, of whom the first few are listed. */
export interface AdjustmentSummary {
  readonly reason: string;
  readonly count: number;
  readonly changes: readonly { readonly member: string; readonly points: number }[];
}

/** What each action records. Names are copied in, so an entry still reads after its subject is gone. */
export interface LogDetails {
  jornada_created: { readonly jornada: string };
  jornada_edited: {
    readonly jornada: string;
    readonly fields: readonly ("name" | "type" | "date" | "matches")[];
    /** How many picks went with the matches that the edit removed. */
    readonly removedPicks: number;
    /** The matches that it postponed, made void or put on again. */
    readonly statuses?: readonly Pick<Match, "teamA" | "teamB" | "status">[];
    readonly matches?: readonly MatchChange[];
  } & Edit<Pick<Jornada, "name" | "type" | "date">>;
  jornada_closed: { readonly jornada: string };
  jornada_reopened: { readonly jornada: string };
  match_reopened: { readonly jornada: string } & Pick<Match, "teamA" | "teamB">;
  jornada_deleted: { readonly jornada: string };
  jornada_restored: { readonly jornada: string };
  results_changed: { readonly jornada: string; readonly changes: readonly ResultChange[] };
  /** The names of the jornadas. */
  fixtures_imported: { readonly created: readonly string[]; readonly changed: readonly string[] };
  roles_changed: { readonly member: string; readonly isAdmin: boolean; readonly isViewer: boolean };
  /** Of `count` members, of whom the first few are listed. An empty `group` is none. */
  group_set: { readonly group: string; readonly count: number; readonly members: readonly string[] };
  member_added: { readonly member: string };
  member_claimed: { readonly member: string };
  /** `member` is the new name, and the actor the old. */
  admin_renamed: { readonly member: string };
  member_removed: { readonly member: string };
  member_left: { readonly member: string };
  sso_linked: { readonly member: string };
  member_restored: { readonly member: string };
  /** `member` is the row that went. */
  members_merged: { readonly member: string; readonly into: string } & MergePreview;
  nickname_removed: { readonly member: string };
  picture_removed: { readonly member: string };
  /** The pool's name after the edit. */
  identity_edited: { readonly name: string };
  house_rules_edited: object;
  team_edited: { readonly team: string };
  ruleset_changed: {
    readonly season: string;
    readonly from: Ruleset;
    readonly to: Ruleset;
    /** The new name of each type that a jornada had, by its old one. */
    readonly renamedTypes?: Readonly<Record<string, string>>;
  };
  claim_link_made: { readonly member: string };
  login_link_made: { readonly member: string };
  login_link_used: { readonly member: string };
  password_link_made: { readonly member: string };
  password_link_used: { readonly member: string };
  registration_opened: object;
  registration_closed: object;
  invitation_created: { readonly invitation: string };
  invitation_withdrawn: { readonly invitation: string };
  picks_entered: {
    readonly jornada: string;
    readonly member: string;
    readonly count: number;
    readonly isClosed: boolean;
    /** Whether one of their matches had locked, in a jornada that was still open. */
    readonly hadLocked?: boolean;
  };
  picks_corrected: { readonly jornada: string; readonly member: string; readonly count: number };
  picks_removed: LogDetails["picks_corrected"];
  season_created: { readonly season: string };
  season_undone: { readonly season: string; readonly resumed: string };
  points_adjusted: AdjustmentSummary;
  adjustment_removed: AdjustmentSummary;
  question_created: { readonly question: string };
  /** `points` are those after the edit. */
  question_edited: {
    readonly question: string;
    readonly fields: readonly (keyof QuestionDraft)[];
    readonly points: number;
  } & Edit<QuestionDraft>;
  question_closed: { readonly question: string };
  question_deleted: { readonly question: string };
  question_result_changed: {
    readonly question: string;
    readonly from: readonly string[];
    readonly to: readonly string[];
  };
  picks_imported: {
    readonly jornadas: readonly string[];
    readonly picks: number;
    readonly newMembers: number;
  };
  season_edited: {
    readonly season: string;
    readonly fields: readonly ("name" | "isPublic" | "minutes" | "expectedMatches" | keyof Game)[];
    /** After the edit. */
    readonly isPublic?: boolean;
  } & Partial<Game> &
    Edit<Pick<Season, "name" | "isPublic" | "minutes" | "expectedMatches" | keyof Game>>;
}

export type LogAction = keyof LogDetails;

export type LogEvent = {
  [A in LogAction]: { readonly action: A; readonly details: LogDetails[A] };
}[LogAction];

/** A record of the pool's log, which every member may read. */
export type LogEntry = LogEvent & {
  readonly id: string;
  readonly at: Instant;
  /** The full name of who did it; empty for the server itself or its operator. */
  readonly actor: string;
};
