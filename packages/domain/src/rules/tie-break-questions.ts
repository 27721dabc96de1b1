import { areMerits, type JornadaTotals, type Tally, type TieBreak } from "@quiniela/scoring-engine";
import { type TrialQuestion, WrongAnswer } from "./trial";

/** From a player who picked nothing to one who got a long jornada all right. */
const TOTALS: readonly JornadaTotals[] = [
  [0, 0, 0, 0],
  [0, 0, 0, 9],
  [4, 0, 1, 3],
  [8, 1, 0, 0],
  [8, 0, 2, 5],
  [75, 3, 7, 41],
  [20_000, 64, 0, 0],
].map(([score = 0, exactMatches = 0, outcomeMatches = 0, goalError = 0]) =>
  Object.freeze({ score, exactMatches, outcomeMatches, goalError }),
);

/** What a tie-break file is tried on: every tally of up to three of those players, and one of them all. */
export function tieBreakQuestions(tieBreak: TieBreak): TrialQuestion[] {
  const longer = (tallies: Tally[]) => tallies.flatMap((tally) => TOTALS.map((totals) => [...tally, totals]));
  const singles = longer([[]]);
  const pairs = longer(singles);
  return [...singles, ...pairs, ...longer(pairs), TOTALS].map((tally) => ({
    about: () => `the tally ${JSON.stringify(tally)}`,
    ask() {
      const merits = meritsFor(tieBreak, tally.slice()).join();
      // The server and the browsers need not list the players in one order.
      if (meritsFor(tieBreak, tally.slice().reverse()).reverse().join() === merits) return merits;
      throw new WrongAnswer("`merits` must not depend on the players' order");
    },
  }));
}

function meritsFor(tieBreak: TieBreak, tally: Tally): number[] {
  const merits: unknown = tieBreak.merits(Object.freeze(tally));
  if (areMerits(merits, tally)) return merits.slice();
  throw new WrongAnswer(`\`merits\` must return a whole number for each player, not ${String(merits)}`);
}
