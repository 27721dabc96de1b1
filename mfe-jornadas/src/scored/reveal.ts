import { isLocked, type Jornada, liveScore, type Match, type PoolPlayer } from "@quiniela/domain";
import { remember } from "@quiniela/host";
import {
  awardPicks,
  countingResult,
  type MatchPicks,
  type PoolPick,
  pickAt,
  readMarks,
  readSheet,
  type Scorer,
  type Sheet,
} from "@quiniela/scoring-engine";
import type { MyLines, PickLine } from "./pick-line";

/** A jornada with a locked match, and all that it takes to show its picks and their points. */
export interface Reveal {
  readonly jornada: Jornada;
  readonly sheet: Sheet;
  readonly players: readonly PoolPlayer[];
  readonly scorer: Scorer;
}

/** Everyone's part in one match. */
export interface RevealedMatch {
  readonly crowd: readonly PoolPick[];
  /** Takes a player's index. */
  readonly lineAt: (seat: number) => PickLine;
}

// A goal leaves the sheet as it was, so no match of it is read twice.
const openSheet = remember((sheet: Sheet, players: readonly PoolPlayer[]) => {
  const read = readSheet(sheet, players);
  const known = new Map<string, MatchPicks>();
  function picksOf(matchId: string): MatchPicks {
    const picks = known.get(matchId) ?? read(matchId);
    known.set(matchId, picks);
    return picks;
  }
  return { picksOf, sourceOf: readMarks(sheet) };
});

// A goal replaces only its own match, so the others keep their awards, and their rows are not drawn again.
const scoreMatch = remember(
  (
    match: Match,
    type: string,
    sheet: Sheet,
    players: readonly PoolPlayer[],
    scorer: Scorer,
  ): RevealedMatch | undefined => {
    const { picksOf, sourceOf } = openSheet(sheet, players);
    const picks = picksOf(match.id);
    if (picks.isHidden) return undefined;
    const result = countingResult(match) ?? liveScore(match);
    const awards = result ? awardPicks(scorer, type, result, picks) : [];
    const lines: Record<number, PickLine> = {};

    function lineAt(seat: number): PickLine {
      const seen = pickAt(picks, seat);
      if (seen.state !== "shown") return {};
      const source = sourceOf(match.id, players[seat]?.id ?? "");
      return { pick: seen.pick, hasJoker: seen.isJoker, source, award: awards[seat] };
    }
    return { crowd: picks.pool, lineAt: (seat) => (lines[seat] ??= lineAt(seat)) };
  },
);

/** A match's picks, scored by its result or its live score. While they are hidden there is nothing. */
export function revealMatch(
  { jornada, sheet, players, scorer }: Reveal,
  match: Match,
): RevealedMatch | undefined {
  return isLocked(jornada, match) ? scoreMatch(match, jornada.type, sheet, players, scorer) : undefined;
}

/** One player's part in each match that is not hidden. */
export function linesOf(reveal: Reveal, playerId: string): MyLines {
  const seat = reveal.players.findIndex(({ id }) => id === playerId);
  return Object.fromEntries(
    reveal.jornada.matches.flatMap((match) => {
      const line = revealMatch(reveal, match)?.lineAt(seat);
      return line ? [[match.id, line]] : [];
    }),
  );
}
