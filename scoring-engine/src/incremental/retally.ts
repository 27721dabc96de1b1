import { readSheet } from "../read-sheet";
import { sameScore } from "../score";
import type { Scorer } from "../scorer";
import {
  addMatch,
  copyTally,
  countingResult,
  type Player,
  type ScorableJornada,
  type ScorableMatch,
} from "../tally";
import type { Tally } from "../totals";

/** A tally, with the matches as they were when it was made. */
export interface Tallied {
  readonly matches: readonly ScorableMatch[];
  readonly tally: Tally;
}

/**
 * The tally that `tallyJornada` gives, worked out from an `earlier` one by scoring only the matches whose
 * result has changed. The ruleset, the players, the type and the sheet must be those that it was made with.
 */
export function retally(
  scorer: Scorer,
  players: readonly Player[],
  jornada: ScorableJornada,
  earlier: Tallied,
): Tally {
  const picksOf = readSheet(jornada.sheet, players);
  const tally = copyTally(earlier.tally);
  const [before, after] = [resultsOf(earlier), resultsOf(jornada)];
  for (const id of new Set([...before.keys(), ...after.keys()])) {
    const [was, is] = [before.get(id), after.get(id)];
    if (sameScore(was, is)) continue;
    const picks = picksOf(id);
    if (was) addMatch(scorer, jornada.type, tally, picks, was, -1);
    if (is) addMatch(scorer, jornada.type, tally, picks, is);
  }
  return tally;
}

function resultsOf({ matches }: Pick<ScorableJornada, "matches">) {
  return new Map(matches.map((match) => [match.id, countingResult(match)]));
}
