import type { MatchPicks } from "../match-picks";
import type { PickKind } from "../pick";
import { readSheet } from "../read-sheet";
import { countingResult, isUnplayed, type ScorableJornada, tallyJornada } from "../tally";
import type { Tally } from "../totals";
import { ceilingOf } from "./known-rules";
import type { UndecidedQuestion } from "./question-left";
import type { Settled } from "./suppose";

/** What is still to be played, and how. */
export interface RestOfSeason {
  readonly pick: PickKind;
  readonly hasJokers: boolean;
  /** The jornadas with a match that has no result or is void. Their sheets hide every match that has yet to lock. */
  readonly pending: readonly ScorableJornada[];
  readonly toCreate: readonly MatchesToCreate[];
  readonly questions?: readonly UndecidedQuestion[];
}

export interface MatchesToCreate {
  readonly type: string;
  /** It is infinite where nobody knows. */
  readonly matches: number;
  /** How many jornadas of the type there are already. */
  readonly jornadas: number;
}

/** A pending jornada, as far as anyone may know it. */
export interface JornadaLeft {
  readonly type: string;
  /** Of the matches that have been played. */
  readonly tally: Tally;
  /** The most that one of its matches can pay before a joker. */
  readonly ceiling: number;
  /** The unplayed matches whose picks are shown. The organiser can still enter one that is missing. */
  readonly locked: readonly MatchPicks[];
  /** The most that its hidden matches can pay the player at an index, or else someone who has yet to join. */
  readonly openPoints: (seat?: number) => number;
  readonly hasHidden: boolean;
}

export function jornadaLeft(
  { scorer, players }: Settled,
  { pick, hasJokers }: RestOfSeason,
  jornada: ScorableJornada,
): JornadaLeft {
  const { type, matches, sheet } = jornada;
  const picksOf = readSheet(sheet, players);
  const ceiling = ceilingOf(scorer.prizes(type, pick));
  const unplayed = matches.filter(isUnplayed).map(({ id }) => picksOf(id));
  const hidden = unplayed.filter(({ isHidden }) => isHidden).length;

  // A joker is gone only once its match is played. Until then, that match may be made void and free it.
  const hasJoker = hasJokers && hidden > 0 && matches.length > 1;
  const played = hasJoker ? matches.filter(countingResult).map(({ id }) => picksOf(id)) : [];
  const jokersOf = (seat = -1) => Number(hasJoker && !played.some(({ picks }) => picks[seat]?.isJoker));
  return {
    type,
    tally: tallyJornada(scorer, players, jornada),
    ceiling,
    locked: unplayed.filter(({ isHidden }) => !isHidden),
    openPoints: (seat) => (hidden + jokersOf(seat)) * ceiling,
    hasHidden: hidden > 0,
  };
}

/** The most that the matches that do not exist yet can pay one player. */
export function pointsToCreate({ scorer }: Settled, { pick, hasJokers, toCreate }: RestOfSeason): number {
  return toCreate.reduce((sum, { type, matches, jornadas }) => {
    // A new jornada needs two matches for a joker, but one is enough if it joins a jornada that is there.
    const jokers = hasJokers ? Math.min(matches, Math.floor(matches / 2) + jornadas) : 0;
    // Endless matches that pay nothing come to NaN, and are worth nothing.
    return sum + ((matches + jokers) * ceilingOf(scorer.prizes(type, pick)) || 0);
  }, 0);
}

/** The same season, with every void match to be played after all. */
export function withVoidReplayed(rest: RestOfSeason): RestOfSeason {
  const pending = rest.pending.map(({ type, matches, sheet }) => {
    const voidIds = matches.filter(({ status }) => status === "void").map(({ id }) => id);
    return {
      type,
      matches: matches.map((match) => (voidIds.includes(match.id) ? { id: match.id } : match)),
      // No sheet shows a joker on a void match, so its picks do not tell all that it may pay.
      sheet: rest.hasJokers ? { ...sheet, hidden: [...(sheet.hidden ?? []), ...voidIds] } : sheet,
    };
  });
  return { ...rest, pending };
}
