import type { PoolPick } from "./rule";
import type { Score } from "./score";
import { ScoringError } from "./scoring-error";

export const SHEET_FORMAT = 1;

/** Every prediction of one closed jornada, compact enough to hand to every browser. */
export interface Sheet {
  readonly format: number;
  /** The ids of those who picked anything, in ascending order. */
  readonly players: readonly string[];
  /** Per match id, one cell per player with commas between: `2-1,,0-0`. An empty cell is no pick. */
  readonly picks: Readonly<Record<string, string>>;
}

export interface Prediction {
  readonly playerId: string;
  readonly matchId: string;
  readonly score: Score;
}

/** How some players picked one match. */
export interface MatchPicks {
  /** The distinct scorelines, ordered by home and then away goals. */
  readonly pool: readonly PoolPick[];
  /** For each player, in the order given, their entry in `pool`. */
  readonly picks: readonly (PoolPick | undefined)[];
}

export function createSheet(predictions: readonly Prediction[]): Sheet {
  const players = [...new Set(predictions.map(({ playerId }) => playerId))].sort();
  const matches = new Map<string, Map<string, string>>();
  for (const { playerId, matchId, score } of predictions) {
    const cells = matches.get(matchId) ?? new Map<string, string>();
    matches.set(matchId, cells.set(playerId, `${score.teamA}-${score.teamB}`));
  }
  const picks = [...matches.keys()]
    .sort()
    .map((matchId) => [matchId, players.map((id) => matches.get(matchId)?.get(id) ?? "").join(",")] as const);
  return { format: SHEET_FORMAT, players, picks: Object.fromEntries(picks) };
}

/**
 * Opens a sheet for the given players, and returns a function that reads one match of it.
 * The picks of anyone else on the sheet, such as a player who is now a viewer, are left out.
 */
export function readSheet(
  sheet: Sheet,
  players: readonly { readonly id: string }[],
): (matchId: string) => MatchPicks {
  if (sheet.format !== SHEET_FORMAT) throw new ScoringError("unknown_sheet_format", String(sheet.format));
  const columnOf = new Map(sheet.players.map((id, column) => [id, column]));
  const columns = players.map(({ id }) => columnOf.get(id) ?? sheet.players.length);

  return (matchId) => {
    const cells = sheet.picks[matchId]?.split(",") ?? [];
    const scorelines = new Map<string, { score: Score; count: number }>();
    const picks = columns.map((column) => {
      const cell = cells[column];
      if (!cell) return undefined;
      let pick = scorelines.get(cell);
      if (!pick) {
        pick = { score: parseCell(cell), count: 0 };
        scorelines.set(cell, pick);
      }
      pick.count++;
      return pick;
    });
    const pool = [...scorelines.values()].sort(
      (a, b) => a.score.teamA - b.score.teamA || a.score.teamB - b.score.teamB,
    );
    return { pool, picks };
  };
}

function parseCell(cell: string): Score {
  const [teamA, teamB] = cell.split("-");
  return { teamA: Number(teamA), teamB: Number(teamB) };
}
