import type { Player, ScorableJornada } from "../tally";
import { playOut } from "./play-out";
import type { Settled } from "./suppose";
import { ceilingOf, withinReach } from "./within-reach";

/** What is still to be played. */
export interface RestOfSeason {
  /** The closed jornadas that still lack a result. */
  readonly closed: readonly ScorableJornada[];
  /** By type: the matches that can still be picked, created or not. It is infinite where nobody knows. */
  readonly toPick: Readonly<Record<string, number>>;
}

export interface TitleRace {
  /** Everyone who can still come first, alone or level, in the players' order. */
  readonly contenders: readonly Player[];
  /** If not, `contenders` may also hold some who cannot. Those left out of it are out either way. */
  readonly isExact: boolean;
  /** Whether the contenders come first however the rest is played. */
  readonly isDecided: boolean;
}

/** Who can still win: by trying every ending where that is quick, and by a safe bound otherwise. */
export function titleRace(settled: Settled, { closed, toPick }: RestOfSeason): TitleRace {
  const { scorer, players } = settled;
  const open = Object.entries(toPick).filter(([, matches]) => matches > 0);
  const among = (positions: ReadonlySet<number>) => players.filter((_, player) => positions.has(player));

  const endings = open.length === 0 && players.length > 0 ? playOut(settled, closed) : undefined;
  if (endings) {
    const winners = new Set(endings.flat());
    const isDecided = endings.every(({ length }) => length === winners.size);
    return { contenders: among(winners), isExact: true, isDecided };
  }

  // Endless matches that pay nothing come to NaN, and are worth nothing.
  const openPoints = open.reduce((sum, [type, matches]) => sum + (matches * ceilingOf(scorer, type) || 0), 0);
  const reach = withinReach(settled, closed, openPoints);
  // Someone who has yet to join starts from zero, and could play every open match.
  const isDecided = reach.players.length === 1 && (open.length === 0 || reach.topScore > openPoints);
  return { contenders: among(new Set(reach.players)), isExact: isDecided, isDecided };
}
