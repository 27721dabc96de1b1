import type { Player } from "../tally";
import { type Ending, endingsOf } from "./endings";
import { questionLeft } from "./question-left";
import { type Settled, settledStandings, supposeTally } from "./suppose";
import { jornadaLeft, pointsToCreate, type RestOfSeason, withVoidReplayed } from "./what-is-left";
import { winnersOf } from "./winners";
import { withinReach } from "./within-reach";

export interface TitleRace {
  /** Everyone who can still come first, alone or level, in the players' order. */
  readonly contenders: readonly Player[];
  /** If not, `contenders` may also hold some who cannot. Those left out of it are out either way. */
  readonly isExact: boolean;
  /** Whether the contenders come first however the rest is played. */
  readonly isDecided: boolean;
  /** Whether that much can be said only while the void matches stay void. */
  readonly restsOnVoid: boolean;
}

interface Verdict extends Pick<TitleRace, "isExact" | "isDecided"> {
  readonly seats: ReadonlySet<number>;
}

/**
 * Who can still win: by trying every ending where that is quick, and by a safe bound otherwise. It allows for
 * every pick, joker and answer that is hidden or can still be entered, and reads none of them, so it gives none away.
 */
export function titleRace(settled: Settled, rest: RestOfSeason): TitleRace {
  const { seats, isExact, isDecided } = verdictOn(settled, rest);
  const hasVoid = rest.pending.some(({ matches }) => matches.some(({ status }) => status === "void"));
  const replayed = hasVoid && verdictOn(settled, withVoidReplayed(rest));
  return {
    contenders: settled.players.filter((_, seat) => seats.has(seat)),
    isExact,
    isDecided,
    restsOnVoid:
      replayed &&
      ([...replayed.seats].some((seat) => !seats.has(seat)) || (isDecided && !replayed.isDecided)),
  };
}

function verdictOn(settled: Settled, rest: RestOfSeason): Verdict {
  const left = rest.pending.map((jornada) => jornadaLeft(settled, rest, jornada));
  const toCreate = pointsToCreate(settled, rest);
  const questions = (rest.questions ?? [])
    .filter(({ points }) => points > 0)
    .map((question) => questionLeft(settled.players, question));
  const scores = left
    .reduce(
      (standings, { tally }) => supposeTally(settled.scorer, standings, tally),
      settledStandings(settled, left.length),
    )
    .map(({ score }) => score);

  // Someone who has yet to join starts from zero, and could have a pick in every match that is left.
  const atStake = left.reduce(
    (sum, { ceiling, locked, openPoints }) => sum + ceiling * locked.length + openPoints(),
    questions.reduce((sum, { openPoints }) => sum + openPoints, toCreate),
  );
  const isClearOfNewcomers = atStake === 0 || scores.some((score) => score > atStake);

  const isOpen = rest.toCreate.some(({ matches }) => matches > 0) || left.some(({ hasHidden }) => hasHidden);
  const endings =
    !isOpen && questions.length === 0 && scores.length > 0 && endingsOf(settled, left, rest.pick);
  if (endings) {
    const verdict = verdictOver(settled, endings);
    return { ...verdict, isDecided: verdict.isDecided && isClearOfNewcomers };
  }
  const seats = new Set(withinReach(scores, left, toCreate, questions));
  const isDecided = seats.size === 1 && isClearOfNewcomers;
  return { seats, isExact: isDecided, isDecided };
}

function verdictOver({ scorer }: Settled, endings: readonly Ending[]): Verdict {
  const winners = endings.map((ending) => winnersOf(scorer, ending));
  const seats = new Set(winners.flatMap(({ possible }) => possible));
  const isAlwaysShared =
    endings.every(({ gaps }) => gaps.length === 0) &&
    winners.every(({ possible }) => possible.length === seats.size);
  return {
    seats,
    isExact: new Set(winners.flatMap(({ proven }) => proven)).size === seats.size,
    isDecided: seats.size === 1 || isAlwaysShared,
  };
}
