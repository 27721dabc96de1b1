import { awardPool } from "../award-picks";
import { builtInTieBreaks } from "../built-in";
import type { MatchPicks } from "../match-picks";
import { type PickKind, standInFor } from "../pick";
import { outcomeOf, type Score } from "../score";
import type { Scorer } from "../scorer";
import type { Standing } from "../standings";
import type { Tally } from "../totals";
import { distinctResults } from "./distinct-results";
import { habitsOf } from "./known-rules";
import { type Settled, settledStandings, supposeResult, supposeTally } from "./suppose";
import type { JornadaLeft } from "./what-is-left";

/** The most endings that are tried, times the players in each. */
const MOST_ROWS = 40_000;
const MOST_MATCHES = 4;

/** A match of an ending that some player has not picked, and what the organiser's entry could earn them. */
export interface Gap extends Pick<MatchPicks, "picks"> {
  /** What picking its very result does earn. */
  readonly sure: number;
  readonly most: number;
}

/** One way that the season can end, if no missing pick is entered. */
export interface Ending {
  readonly standings: readonly Standing[];
  readonly gaps: readonly Gap[];
}

/**
 * Every way that the locked matches can end. Any of them may yet be void.
 * There is no answer if the ways are too many to try, or cannot be told apart.
 */
export function endingsOf(
  settled: Settled,
  left: readonly JornadaLeft[],
  kind: PickKind,
): Ending[] | undefined {
  const { scorer, players } = settled;
  if (left.flatMap(({ locked }) => locked).length > MOST_MATCHES) return undefined;
  if (!left.every((jornada) => isForeseeable(scorer, jornada, kind))) return undefined;

  let endings: Ending[] = [{ standings: settledStandings(settled, left.length), gaps: [] }];
  for (const jornada of left) {
    const ways = waysOf(scorer, jornada, kind, MOST_ROWS / players.length / endings.length);
    if (!ways) return undefined;
    endings = endings.flatMap(({ standings, gaps }) =>
      ways.map((way) => ({
        standings: supposeTally(scorer, standings, way.tally),
        gaps: [...gaps, ...way.gaps],
      })),
    );
  }
  return endings;
}

const hasGap = ({ picks }: MatchPicks) => picks.includes(undefined);

/** No file has a say in it, and an entered pick can move nobody's points but its owner's. */
function isForeseeable(scorer: Scorer, { type, locked }: JornadaLeft, kind: PickKind): boolean {
  if (locked.length === 0) return true;
  const { tiers, bonuses } = scorer.prizes(type, kind);
  const habits = [...tiers, ...bonuses].map(({ rule }) => habitsOf(rule));
  return (
    habits.every((habit) => habit && !(habit.readsCrowd && locked.some(hasGap))) &&
    scorer.tieBreaks.every((tieBreak) => builtInTieBreaks.includes(tieBreak))
  );
}

function waysOf(scorer: Scorer, jornada: JornadaLeft, kind: PickKind, most: number) {
  const { type, ceiling } = jornada;
  let ways: { tally: Tally; gaps: readonly Gap[] }[] = [{ tally: jornada.tally, gaps: [] }];
  for (const match of jornada.locked) {
    const results = distinctResults(scorer, type, match.pool);
    if (!results || ways.length * (results.length + 1) > most) return undefined;
    const gapIf = (result: Score) =>
      hasGap(match)
        ? [{ picks: match.picks, most: ceiling, sure: paidForCalling(scorer, type, result, kind) }]
        : [];
    ways = ways.flatMap((ifVoid) => [
      ifVoid,
      ...results.map((result) => ({
        tally: supposeResult(scorer, type, ifVoid.tally, match, result),
        gaps: [...ifVoid.gaps, ...gapIf(result)],
      })),
    ]);
  }
  return ways;
}

function paidForCalling(scorer: Scorer, type: string, result: Score, kind: PickKind): number {
  const outcome = outcomeOf(result);
  const pick =
    kind === "score" ? { score: result, count: 1 } : { score: standInFor(outcome), outcome, count: 1 };
  return awardPool(scorer, type, result, [pick]).get(pick)?.points ?? 0;
}
