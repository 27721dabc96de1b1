import type { Instant, Match, MatchStatus } from "@quiniela/domain";
import { type Score, sameScore } from "@quiniela/scoring-engine";
import { DAY } from "../fixture";
import type { ReadMatch } from "../reading";
import type { MatchPlan, ResultSource } from "./plan";

interface Merge {
  readonly key: string;
  /** The source's match, which has the names that the pool will show. */
  readonly read: ReadMatch;
  readonly before?: Match;
  readonly source?: ResultSource;
  readonly confirmed?: Score;
}

/** What one match becomes. A source that lacks a time or a score takes none away. */
export function mergeMatch(merge: Merge): MatchPlan {
  const { key, read, before } = merge;
  const { result, ...verdict } = mergeResult(merge);
  const kickoff = mergeKickoff(read, before);
  const status = mergeStatus(read, before, result, kickoff);
  const after = {
    ...before,
    teamA: read.teamA,
    teamB: read.teamB,
    kickoff,
    result,
    status,
  };
  const plan = { key, after, day: read.day, ...verdict };
  if (!before) return { ...plan, change: "new" };
  const isSame =
    sameScore(result, before.result) &&
    (["teamA", "teamB", "kickoff", "status"] as const).every((field) => after[field] === before[field]);
  return { ...plan, change: isSame ? "unchanged" : "changed", before };
}

function mergeResult({ read, before, source, confirmed }: Merge) {
  const kept = { result: before?.result };
  if (!read.result || sameScore(read.result, kept.result)) return kept;
  const isByHand = source === "hand" || (kept.result !== undefined && source !== "import");
  if (isByHand) return { ...kept, overruledScore: read.result };
  if (!read.isDoubtful) return { result: read.result, resultSource: "import" as const };
  const doubtfulScore = read.result;
  return confirmed
    ? { result: confirmed, resultSource: "hand" as const, doubtfulScore }
    : { ...kept, doubtfulScore };
}

function mergeKickoff({ kickoff, day, status }: ReadMatch, before?: Match): Instant | undefined {
  if (kickoff || !before?.kickoff) return kickoff;
  // The day may be another zone's, so a kick-off has moved only if it is well clear of it.
  const hasMoved = day && !status && Math.abs(Date.parse(before.kickoff) - Date.parse(day) - DAY / 2) > DAY;
  return hasMoved ? undefined : before.kickoff;
}

/** A void match stays void. A postponed one is on again once it has a score or another kick-off. */
function mergeStatus(
  read: ReadMatch,
  before?: Match,
  result?: Score,
  kickoff?: Instant,
): MatchStatus | undefined {
  if (before?.status === "void" || (read.status === "void" && read.result)) return "void";
  if (result) return undefined;
  const isRescheduled = before?.kickoff !== undefined && kickoff !== before.kickoff;
  return read.status ?? (isRescheduled ? undefined : before?.status);
}
