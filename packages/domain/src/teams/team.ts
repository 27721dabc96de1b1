import type { Language } from "../language";

/** What a national team stands for. */
export interface Country {
  /** FIFA's three letters. */
  readonly code: string;
  /** The address of its flag, on the pool's own site. */
  readonly flag: string;
  readonly names: Readonly<Record<Language, string>>;
}

/** What is known of a team besides the name that its matches store. Of an unknown team, that is nothing. */
export interface TeamFacts {
  readonly shortName?: string;
  /** Up to three capitals or digits. */
  readonly code?: string;
  /** Of its kit, as `#rrggbb`. */
  readonly colours?: readonly [string, string];
  readonly country?: Country;
}

/** By stored name: every team of a season. */
export type Teams = Readonly<Record<string, TeamFacts>>;

/** An organiser's own facts, which replace the catalogue's. `country` is a `Country`'s code. */
export type TeamEdit = Omit<TeamFacts, "country"> & { readonly country?: string };

/** The reply of `GET /api/quiniela/teams`. */
export interface TeamsReply {
  /** The names of the teams that have a `TeamEdit`. */
  readonly edited: readonly string[];
  readonly countries: readonly Country[];
}

/** The real teams that the server knows. */
export interface TeamCatalogue {
  readonly teams: readonly TeamFacts[];
  /** By the `teamKey` of each known spelling, a place in `teams`. */
  readonly places: Readonly<Record<string, number>>;
}

/** A team's full name for a reader. */
export function teamName(name: string, teams: Teams, language: Language): string {
  return teams[name]?.country?.names[language] ?? name;
}
