import { type AnyPick, foldName } from "@quiniela/scoring-engine";
import type { Match } from "./jornada";
import type { TypedScore } from "./typed-score";

type Sides = Pick<Match, "teamA" | "teamB">;

/** Whether a team of a match is now on the other side. */
export function changesSides(before: Sides, after: Sides): boolean {
  const isSame = (a: string, b: string) => foldName(a) === foldName(b);
  const crosses = isSame(after.teamA, before.teamB) || isSame(after.teamB, before.teamA);
  return crosses && !isSame(after.teamA, before.teamA) && !isSame(after.teamB, before.teamB);
}

/** What a score or an outcome reads as once home and away are swapped. */
export function turned<P extends AnyPick | TypedScore>(pick: P): P {
  return (
    "teamA" in pick
      ? { teamA: pick.teamB, teamB: pick.teamA }
      : { outcome: { 1: "2", X: "X", 2: "1" }[pick.outcome] }
  ) as P;
}

/** Turns a match's scores round, to follow its teams. */
export function turnMatch({ isTurned, ...match }: Match): Match {
  return {
    ...match,
    ...(match.result && { result: turned(match.result) }),
    ...(match.live && { live: turned(match.live) }),
    ...(!isTurned && { isTurned: true }),
  };
}
