import type { PoolPick } from "./rule";
import type { Score } from "./score";
import { ScoringError } from "./scoring-error";

export const SHEET_FORMAT = 1;

/** Who entered a pick, when its player did not. It has no bearing on points. */
export type PickSource = "organiser" | "import";

/** How a sheet spells each source. */
export const MARKS = { none: ".", organiser: "o", import: "i" } as const;

/** Every prediction of one closed jornada, compact enough to hand to every browser. */
export interface Sheet {
  readonly format: number;
  /** The ids of those who picked anything, in ascending order. */
  readonly players: readonly string[];
  /** Per match id, one cell per player with commas between: `2-1,,0-0`. An empty cell is no pick. */
  readonly picks: Readonly<Record<string, string>>;
  /** For each match that has a pick with a source, one of `MARKS` per player: `.o.`. */
  readonly marks?: Readonly<Record<string, string>>;
}

export interface Prediction {
  readonly playerId: string;
  readonly matchId: string;
  readonly score: Score;
  readonly source?: PickSource;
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
  const matches = new Map<string, Map<string, Prediction>>();
  for (const prediction of predictions) {
    const line = matches.get(prediction.matchId) ?? new Map<string, Prediction>();
    matches.set(prediction.matchId, line.set(prediction.playerId, prediction));
  }
  const picks: Record<string, string> = {};
  const marks: Record<string, string> = {};
  for (const matchId of [...matches.keys()].sort()) {
    const line = players.map((id) => matches.get(matchId)?.get(id));
    picks[matchId] = line.map((pick) => (pick ? `${pick.score.teamA}-${pick.score.teamB}` : "")).join(",");
    if (line.some((pick) => pick?.source)) {
      marks[matchId] = line.map((pick) => MARKS[pick?.source ?? "none"]).join("");
    }
  }
  return { format: SHEET_FORMAT, players, picks, ...(Object.keys(marks).length > 0 && { marks }) };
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

/** Opens a sheet's marks, and returns a function that says who entered a pick, if its player did not. */
export function readMarks({
  players,
  marks,
}: Sheet): (matchId: string, playerId: string) => PickSource | undefined {
  if (!marks) return () => undefined;
  const columnOf = new Map(players.map((id, column) => [id, column]));
  return (matchId, playerId) => {
    const mark = marks[matchId]?.[columnOf.get(playerId) ?? -1];
    return (["organiser", "import"] as const).find((source) => MARKS[source] === mark);
  };
}

function parseCell(cell: string): Score {
  const [teamA, teamB] = cell.split("-");
  return { teamA: Number(teamA), teamB: Number(teamB) };
}
