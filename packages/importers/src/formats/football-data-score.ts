import type { Score } from "@quiniela/scoring-engine";
import type { WrittenScore } from "../fixture";
import { objectOf, scoreOf, textOf } from "./json-values";

/** Reads the `score` of one of football-data.org's matches. Any of its parts may be null. */
export function readScore(score: Record<string, unknown>): WrittenScore | undefined {
  const parts = [score.fullTime, score.halfTime, score.regularTime, score.extraTime, score.penalties];
  const [fullTime, halfTime, regular, extra, penalties] = parts.map(partOf);
  const duration = textOf(score.duration).toUpperCase();
  // A shoot-out is never drawn, and the provider has been seen to say that one was.
  const shootOut = isLevel(penalties) ? undefined : penalties;
  const hasShootOut = duration === "PENALTY_SHOOTOUT" || shootOut !== undefined;
  if (!hasShootOut && duration !== "EXTRA_TIME") return fullTime && { final: fullTime, halfTime };

  // `fullTime` counts the shoot-out, and `penalties` is the least reliable part, so adding comes first.
  const final = hasShootOut
    ? (sum(regular, extra, 1) ?? withoutShootOut(fullTime, shootOut) ?? regular)
    : fullTime;
  return final && { final, hasExtraTime: true, at90: regular ?? sum(final, extra, -1), halfTime };
}

/** A level `fullTime` that is too low to hold the shoot-out has left it out. */
function withoutShootOut(fullTime?: Score, shootOut?: Score): Score | undefined {
  return sum(fullTime, shootOut, -1) ?? (shootOut && isLevel(fullTime) ? fullTime : undefined);
}

/** Undefined if either is, or if it comes to less than no goals. */
function sum(a: Score | undefined, b: Score | undefined, sign: 1 | -1): Score | undefined {
  return a && b && scoreOf(a.teamA + sign * b.teamA, a.teamB + sign * b.teamB);
}

function isLevel(score?: Score): boolean {
  return score !== undefined && score.teamA === score.teamB;
}

function partOf(part: unknown): Score | undefined {
  const { home, away } = objectOf(part);
  return scoreOf(home, away);
}
