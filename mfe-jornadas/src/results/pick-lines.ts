import { type Jornada, liveScore, type Match } from "@quiniela/domain";
import {
  type Award,
  awardPicks,
  countingResult,
  type MatchPicks,
  type PickSource,
  type Player,
  type Score,
  type Scorer,
} from "@quiniela/scoring-engine";

/** One player's part in one match. */
export interface PickLine {
  readonly player: Player;
  readonly score?: Score;
  readonly source?: PickSource;
  /** Present once the match has a result or a live score, for those who picked it. */
  readonly award?: Award;
}

/** Everyone's pick of a match: the best paid first, those with no pick last, and otherwise in the players' order. */
export function pickLines(
  scorer: Scorer,
  { type }: Pick<Jornada, "type">,
  match: Match,
  players: readonly Player[],
  picks: MatchPicks,
  sourceOf?: (matchId: string, playerId: string) => PickSource | undefined,
): PickLine[] {
  const result = countingResult(match) ?? liveScore(match);
  const awards = result ? awardPicks(scorer, type, result, picks) : [];
  const worth = ({ score, award }: PickLine) => (score ? (award?.points ?? 0) : -1);
  return players
    .map((player, index) => {
      const pick = picks.picks[index];
      return {
        player,
        score: pick?.score,
        source: sourceOf?.(match.id, player.id),
        award: awards[index],
      };
    })
    .sort((a, b) => worth(b) - worth(a));
}
