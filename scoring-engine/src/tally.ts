import { awardPool } from "./award-picks";
import type { MatchPicks } from "./match-picks";
import { readSheet } from "./read-sheet";
import type { PoolPick } from "./rule";
import { goalErrorOf, type Score } from "./score";
import type { Scorer } from "./scorer";
import type { Sheet } from "./sheet";
import type { JornadaTotals, Tally } from "./totals";

/** Points that no match paid: given or taken by hand, or won with an answer. They count in every table that is made of `after` tallies or more. */
export interface PointAdjustment {
  readonly points: number;
  readonly after: number;
}

export interface Player {
  readonly id: string;
  readonly name: string;
  readonly adjustments?: readonly PointAdjustment[];
}

export interface ScorableMatch {
  readonly id: string;
  readonly result?: Score;
  readonly status?: "postponed" | "void";
}

export interface ScorableJornada {
  readonly type: string;
  readonly matches: readonly ScorableMatch[];
  readonly sheet: Sheet;
}

/** The score that a match is judged by, if it has one. A void match pays nobody. */
export function countingResult(match: ScorableMatch): Score | undefined {
  return match.status === "void" ? undefined : match.result;
}

/** Whether a match may yet get a result that counts. A postponed one may. */
export function isUnplayed({ result, status }: ScorableMatch): boolean {
  return !result && status !== "void";
}

/** Scores one jornada. Nothing outside it matters, so a tally keeps until the jornada or the players change. */
export function tallyJornada(scorer: Scorer, players: readonly Player[], jornada: ScorableJornada): Tally {
  const picksOf = readSheet(jornada.sheet, players);
  const tally = players.map(() => ({ score: 0, exactMatches: 0, outcomeMatches: 0, goalError: 0 }));

  for (const match of jornada.matches) {
    const result = countingResult(match);
    if (result) addMatch(scorer, jornada.type, tally, picksOf(match.id), result);
  }
  return tally;
}

/** A tally to add to. The fields are named because the server's interpreter takes several times as long to spread them. */
export function copyTally(tally: Tally): Record<keyof JornadaTotals, number>[] {
  return tally.map(({ score, exactMatches, outcomeMatches, goalError }) => ({
    score,
    exactMatches,
    outcomeMatches,
    goalError,
  }));
}

/** Adds one match to a tally that is being made or, with a `sign` of -1, takes it back out. A hidden one adds nothing. */
export function addMatch(
  scorer: Scorer,
  type: string,
  tally: readonly Record<keyof JornadaTotals, number>[],
  { pool: crowd, picks, isHidden }: MatchPicks,
  result: Score,
  sign: 1 | -1 = 1,
): void {
  if (isHidden) return;
  const gains = new Map<PoolPick | undefined, JornadaTotals>();
  let errorOfNone = crowd.some(({ outcome }) => outcome) ? 0 : 1;
  awardPool(scorer, type, result, crowd).forEach(({ points, hit }, pick) => {
    const goalError = pick.outcome ? 0 : goalErrorOf(pick.score, result);
    gains.set(pick, {
      score: points,
      exactMatches: hit === "exact" ? 1 : 0,
      outcomeMatches: hit === "outcome" ? 1 : 0,
      goalError,
    });
    if (!pick.outcome && goalError >= errorOfNone) errorOfNone = goalError + 1;
  });

  // This runs for every pick of a season, in the server's interpreter too, so it does the least it can.
  tally.forEach((totals, index) => {
    const gain = gains.get(picks[index]);
    totals.goalError += sign * (gain ? gain.goalError : errorOfNone);
    if (!gain) return;
    totals.score += sign * gain.score;
    totals.exactMatches += sign * gain.exactMatches;
    totals.outcomeMatches += sign * gain.outcomeMatches;
  });
}
