import type { Score, StandingsRow } from "@quiniela/scoring-engine";
import { Refusal } from "../refusal";
import type { Jornada, Match } from "./jornada";
import type { ScoreChanges } from "./parse-scores";

/** What the live scores would do to one player's row, if they stood. */
export interface Swing {
  readonly points: number;
  /** Places gained, or lost if negative. */
  readonly places: number;
}

/** The score of a match that is being played. One that was postponed or voided midway is not. */
export function liveScore(match: Match): Score | undefined {
  return match.status ? undefined : match.live;
}

export function isLive({ matches }: Pick<Jornada, "matches">): boolean {
  return matches.some(liveScore);
}

/** A jornada as if its live scores were results. It is for provisional tables, and is never stored. */
export function asItStands<J extends Pick<Jornada, "matches">>(jornada: J): J {
  const matches = jornada.matches.map((match) =>
    liveScore(match) ? { ...match, result: match.live } : match,
  );
  return { ...jornada, matches };
}

/** Sets or clears live scores. A match that is being played is no longer postponed. */
export function withLiveScores(matches: readonly Match[], changes: ScoreChanges): Match[] {
  return matches.map((match, index) => {
    const live = changes[match.id];
    if (live === undefined) return match;
    if (live && match.result) throw new Refusal("match_has_result", { match: index + 1 });
    const { live: _replaced, status, ...rest } = match;
    const keepsStatus = status === "void" || (status === "postponed" && !live);
    return { ...rest, ...(live && { live }), ...(keepsStatus && { status }) };
  });
}

type RankedRow = Pick<StandingsRow, "id" | "rank" | "score">;

/** How each row differs from the table of results alone, by id. A group's mean has one decimal. */
export function swingsOf(
  confirmed: readonly RankedRow[],
  provisional: readonly RankedRow[],
): Record<string, Swing> {
  const before = new Map(confirmed.map((row) => [row.id, row]));
  // A group's id is its name, which could be `__proto__`.
  const swings = Object.create(null) as Record<string, Swing>;
  for (const row of provisional) {
    const { score, rank } = before.get(row.id) ?? row;
    swings[row.id] = { points: Math.round((row.score - score) * 10) / 10, places: rank - row.rank };
  }
  return swings;
}
