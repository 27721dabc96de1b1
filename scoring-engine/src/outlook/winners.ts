import type { Scorer } from "../scorer";
import { compareStandings, type Standing } from "../standings";
import type { Ending } from "./endings";

/** Who comes first in one ending, by position among the players. */
export interface Winners {
  /** Nobody else can, whichever missing picks are entered. */
  readonly possible: readonly number[];
  /** These do, either as it is or once their own missing picks are entered. */
  readonly proven: readonly number[];
}

export function winnersOf({ tieBreaks }: Scorer, { standings, gaps }: Ending): Winners {
  const top = standings.reduce((best, standing) => (compareStandings(standing, best) < 0 ? standing : best));
  const those = (test: (standing: Standing, seat: number) => boolean) =>
    [...standings.keys()].filter((seat) => test(standings[seat] as Standing, seat));
  const asItIs = those((standing) => compareStandings(standing, top) === 0);
  if (gaps.length === 0) return { possible: asItIs, proven: asItIs };

  // Anyone's entry may turn a tie-break, so to draw level is always a chance, and a proof only where there is none.
  const reaching = (gain: "sure" | "most", target: number) =>
    those(
      ({ score }, seat) =>
        gaps.reduce((sum, gap) => (gap.picks[seat] ? sum : sum + gap[gain]), score) >= target,
    );
  return {
    possible: reaching("most", top.score),
    proven: [...asItIs, ...reaching("sure", top.score + Number(tieBreaks.length > 0))],
  };
}
