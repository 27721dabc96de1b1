import { choiceKey, type Stake } from "../question";
import type { Player } from "../tally";

/** A bonus question that may yet pay. */
export interface UndecidedQuestion extends Stake {
  /** By player id, once it has closed. Until then anyone may have answered anything. */
  readonly answers?: Readonly<Record<string, readonly string[]>>;
}

export interface QuestionLeft {
  /** The most that it can pay someone who has yet to join. */
  readonly openPoints: number;
  /** The most that it can gain one player on a rival, each by position among the players. */
  readonly gain: (seat: number, rival: number) => number;
}

export function questionLeft(
  players: readonly Player[],
  { points, count, answers }: UndecidedQuestion,
): QuestionLeft {
  if (!answers) return { openPoints: points * count, gain: () => points * count };
  const keys = players.map(({ id }) => (answers[id] ?? []).map(choiceKey));
  return {
    openPoints: 0,
    gain(seat, rival) {
      const [own = [], theirs = []] = [keys[seat], keys[rival]];
      // A choice that both made pays both, unless the rival has more than can be paid.
      const apart = theirs.length > count ? own : own.filter((key) => !theirs.includes(key));
      return points * Math.min(count, apart.length);
    },
  };
}
