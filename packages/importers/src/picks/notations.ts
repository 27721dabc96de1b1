import type { PickMode } from "@quiniela/domain";
import { teamKey } from "../team-key";
import type { Teams } from "./picks-reading";

/** Never a part of a date, or of a longer number. */
const SCORE = /(?<![\d:-]|\d[.,])(\d\d?) ?(?:[-–—−:x_]|a|to) ?(\d\d?)(?![\d:-]|[.,/]\d)/i;
const SIGNS = [
  ["1", /^(?:1|l|h|local|home|casa)$/],
  ["X", /^(?:[x×]|e|d|empate?|empat[ae]n|draw|tie)$/],
  ["2", /^(?:2|v|a|visitante?|visita|away|fuera|fora)$/],
] as const;
const WINS = /^(?:gana|guanya|victoria)(?: del?)?(?: e?l| la)? | (?:wins?|to win|gana|guanya)$/;

/**
 * A cell's pick as a sheet spells it, such as `2-1` or `X`. A lone `1` is half a score in one season and a home win
 * in another, so it is read in the season's `shape`. A sign or a winner beside a score must agree with it.
 */
export function readPick(text: string, shape: PickMode, teams?: Teams): string | undefined {
  const found = SCORE.exec(text);
  if (!found) return shape === "outcome" ? signIn(text, teams) : undefined;
  const [goalsA, goalsB] = [Number(found[1]), Number(found[2])];
  const score = `${goalsA}-${goalsB}`;
  const [before, after] = [text.slice(0, found.index), text.slice(found.index + found[0].length)];
  const isBare =
    !/[^\s().]/.test(before + after) || (isTeam(before, teams?.teamA) && isTeam(after, teams?.teamB));
  if (isBare) return shape === "score" ? score : undefined;

  const sign = goalsA > goalsB ? "1" : goalsA < goalsB ? "2" : "X";
  if (signIn(`${before} ${after}`, teams) !== sign) return undefined;
  return shape === "score" ? score : sign;
}

export function hasScore(text: string): boolean {
  return SCORE.test(text);
}

function signIn(text: string, teams?: Teams): string | undefined {
  const words = wordsOf(text.replace(/[.,]0+$/, "")).replace(WINS, "");
  if (isTeam(words, teams?.teamA)) return "1";
  if (isTeam(words, teams?.teamB)) return "2";
  const signOf = (word: string) => SIGNS.find(([, pattern]) => pattern.test(word))?.[0];
  // A form's option may say it twice, as in `1 (Barça)` or `X - Empate`.
  const [, first = "", rest] = /^([12x]) (\D.+)$/.exec(words) ?? [];
  return rest ? (signIn(rest, teams) === signOf(first) ? signOf(first) : undefined) : signOf(words);
}

function isTeam(text: string, team?: string): boolean {
  return team !== undefined && wordsOf(text) === wordsOf(team);
}

function wordsOf(text: string): string {
  return teamKey(text.replace(/[|;:=[\]]/g, " "));
}
