import type { LockMode } from "../game";
import { isObject } from "../is-object";
import { LIMITS } from "../limits";
import { parseName, parseTeam } from "../parse-name";
import { Refusal } from "../refusal";
import type { Instant, Match } from "./jornada";
import { parseInstant } from "./parse-instant";

/** A match as an admin writes it: a new one has no id, and none has a result. */
export interface MatchDraft extends Pick<Match, "teamA" | "teamB" | "kickoff" | "status"> {
  readonly id?: string;
}

/** The part of a jornada that an admin writes. */
export interface JornadaDraft {
  readonly name: string;
  readonly type: string;
  readonly date: Instant;
  readonly matches: readonly MatchDraft[];
}

/** Checks and tidies a jornada of one of the `types`. Only a `lock` by match lets a kick-off precede the date. */
export function parseJornada(
  input: Partial<Record<keyof JornadaDraft, unknown>>,
  types: readonly string[],
  lock?: LockMode,
): JornadaDraft {
  const name = parseName(input.name, "name");
  const type = types.find((candidate) => candidate === input.type);
  if (type === undefined) throw new Refusal("unknown_type", { field: "type" });
  const date = parseInstant(input.date);
  if (!date) throw new Refusal("invalid_date", { field: "date" });

  const matches = parseMatches(input.matches);
  const started = matches.findIndex(({ kickoff }) => kickoff !== undefined && kickoff < date);
  if (started !== -1 && lock !== "match") {
    throw new Refusal("date_after_kickoff", { field: "date", match: started + 1 });
  }
  return { name, type, date, matches };
}

/** Checks and tidies the matches of one jornada. */
export function parseMatches(value: unknown): MatchDraft[] {
  if (!Array.isArray(value) || value.length === 0)
    throw new Refusal("matches_required", { field: "matches" });
  if (value.length > LIMITS.matchesPerJornada) {
    throw new Refusal("too_many_matches", { field: "matches", limit: LIMITS.matchesPerJornada });
  }
  return value.map((match, index) => parseMatch(match, index + 1));
}

function parseMatch(value: unknown, match: number): MatchDraft {
  if (!isObject(value)) throw new Refusal("invalid_match", { match });
  const { id, status } = value;
  const kickoff = parseInstant(value.kickoff);
  if (value.kickoff && !kickoff) throw new Refusal("invalid_date", { field: "kickoff", match });
  const hasStatus = status === "postponed" || status === "void";
  if (status && !hasStatus) throw new Refusal("invalid_match", { field: "status", match });

  return {
    ...(typeof id === "string" && { id }),
    teamA: parseTeam(value.teamA, "teamA", match),
    teamB: parseTeam(value.teamB, "teamB", match),
    ...(kickoff && { kickoff }),
    ...(hasStatus && { status }),
  };
}
