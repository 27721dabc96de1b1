import type { Instant, Jornada, LockMode, Match } from "@quiniela/domain";
import type { Score } from "@quiniela/scoring-engine";
import type { Layouts } from "../account";
import type { CompetitionChoice } from "../competitions/competition-choice";

/** Says that a spelling means the team that the pool calls `name`. */
export interface Alias {
  readonly spelling: string;
  readonly name: string;
}

/** Who last set or cleared a result. A score that an admin confirmed counts as set by hand. */
export type ResultSource = "hand" | "import";

/** What the server remembers between imports: the reply of `GET /api/quiniela/import`. */
export interface ImportMemory extends CompetitionChoice {
  readonly aliases: readonly Alias[];
  /** By match id. */
  readonly resultSources: Readonly<Record<string, ResultSource>>;
  /** What the organiser has said that columns are. */
  readonly layouts?: Layouts;
}

/** The season that an import goes into. */
export interface ImportTarget extends ImportMemory {
  readonly jornadas: readonly Jornada[];
  /** The types of its ruleset. */
  readonly types: readonly string[];
  /** How its new jornadas lock. Left out, it is `jornada`. */
  readonly lock?: LockMode;
  readonly now: number;
}

/** What the organiser decided in the preview. */
export interface Choices {
  /** The source's spellings that mean a team that the season already has. */
  readonly aliases?: readonly Alias[];
  /** Teams to rename, in the whole season and in every later import. */
  readonly shortNames?: readonly Alias[];
  /** By `JornadaPlan.key`. */
  readonly types?: Readonly<Record<string, string>>;
  /** By `JornadaPlan.key`, for new jornadas that the source does not date. */
  readonly dates?: Readonly<Record<string, Instant>>;
  /** By `MatchPlan.key`: doubtful scores, as confirmed or corrected. */
  readonly scores?: Readonly<Record<string, Score>>;
  /** By match id: the score of the line with no round or date that means this meeting of its teams. */
  readonly meetings?: Readonly<Record<string, Score>>;
}

export type Change = "new" | "changed" | "unchanged";

export interface MatchPlan {
  /** Stays the same while the source does. */
  readonly key: string;
  readonly change: Change;
  readonly before?: Match;
  /** What will be stored. A new match has no id yet. */
  readonly after: Omit<Match, "id"> & { readonly id?: string };
  /** The start of its day, where the source gives no time. It is not stored. */
  readonly day?: Instant;
  /** Set where the import writes the result. */
  readonly resultSource?: ResultSource;
  /** The source's score, where it is doubtful. It is stored only once it is in `Choices.scores`. */
  readonly doubtfulScore?: Score;
  /** The source's score, where a different hand correction is kept. */
  readonly overruledScore?: Score;
}

export interface JornadaPlan {
  /** The jornada's id, or a stand-in for a new one. */
  readonly key: string;
  readonly change: Change;
  readonly before?: Jornada;
  readonly name: string;
  /** A new jornada with no type or no date is not created until it is given one. */
  readonly type: string | null;
  readonly date: Instant | null;
  readonly lock?: LockMode;
  /** Whether it will be closed. One that is closed stays so. */
  readonly isClosed: boolean;
  /** Every match that it will have, named by the source or not. An import removes none. */
  readonly matches: readonly MatchPlan[];
  /** Matches left out because one of their teams already has another in this jornada. */
  readonly clashes: readonly Pick<Match, "teamA" | "teamB">[];
}

export interface Plan {
  /** The jornadas that the source or a short name touches, in date order. */
  readonly jornadas: readonly JornadaPlan[];
  /** The names of the source's jornadas that are not created, since the pool does not play their rounds. */
  readonly skipped: readonly string[];
  /** Every team, by its name before the short names of `Choices`. */
  readonly teams: readonly string[];
  /** The short names that are ignored because another team has that name. */
  readonly takenNames: readonly Alias[];
  /** The aliases to store, each in place of any with the same `teamKey` of its spelling. */
  readonly aliases: readonly Alias[];
}

/** Whether applying a plan writes this jornada. */
export function isWritten(jornada: JornadaPlan): jornada is JornadaPlan & { type: string; date: Instant } {
  return jornada.change !== "unchanged" && jornada.type !== null && jornada.date !== null;
}

/** Matches as they will be, each with the source's day if it has no time. */
export function timesOf(matches: readonly MatchPlan[]): (MatchPlan["after"] & Pick<MatchPlan, "day">)[] {
  return matches.map(({ after, day }) => ({ ...after, day }));
}
