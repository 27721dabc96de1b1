import type { MatchPicks } from "./match-picks";
import { standInFor } from "./pick";
import type { PoolPick } from "./rule";
import { ScoringError } from "./scoring-error";
import { JOKER, MARKS, type PickSource, SHEET_FORMAT, SHEET_FORMAT_2, type Sheet } from "./sheet";

type Counted = { -readonly [Key in keyof PoolPick]: PoolPick[Key] };

const HIDDEN: MatchPicks = { pool: [], picks: [], isHidden: true };

/**
 * Opens a sheet for the given players, and returns a function that reads one match of it.
 * The picks of anyone else on the sheet, such as a player who is now a viewer, are left out.
 */
export function readSheet(
  sheet: Sheet,
  players: readonly { readonly id: string }[],
): (matchId: string) => MatchPicks {
  if (sheet.format !== SHEET_FORMAT && sheet.format !== SHEET_FORMAT_2) {
    throw new ScoringError("unknown_sheet_format", String(sheet.format));
  }
  const columnOf = new Map(sheet.players.map((id, column) => [id, column]));
  const columns = players.map(({ id }) => columnOf.get(id) ?? sheet.players.length);

  return (matchId) => {
    if (sheet.hidden?.includes(matchId)) return HIDDEN;
    const cells = sheet.picks[matchId]?.split(",") ?? [];
    const byCell = new Map<string, Counted>();
    const picks = columns.map((column) => {
      const cell = cells[column];
      if (!cell) return undefined;
      let pick = byCell.get(cell);
      if (!pick) {
        pick = parseCell(cell);
        byCell.set(cell, pick);
      }
      pick.count++;
      return pick;
    });
    return { pool: poolOf(byCell), picks };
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

function parseCell(cell: string): Counted {
  if (cell.endsWith(JOKER)) return { ...parseCell(cell.slice(0, -1)), isJoker: true };
  if (cell === "1" || cell === "X" || cell === "2")
    return { score: standInFor(cell), outcome: cell, count: 0 };
  const [teamA, teamB] = cell.split("-");
  return { score: { teamA: Number(teamA), teamB: Number(teamB) }, count: 0 };
}

/** A joker does not make a pick another pick, so it is counted with the plain one and hung on it. */
function poolOf(byCell: ReadonlyMap<string, Counted>): PoolPick[] {
  const pool: Counted[] = [];
  byCell.forEach((pick, cell) => {
    if (!pick.isJoker) return void pool.push(pick);
    const plainCell = cell.slice(0, -1);
    const plain = byCell.get(plainCell) ?? parseCell(plainCell);
    if (!byCell.has(plainCell)) pool.push(plain);
    plain.count += pick.count;
    pick.count = plain.count;
    plain.withJoker = pick;
  });
  return pool.sort((a, b) => a.score.teamA - b.score.teamA || a.score.teamB - b.score.teamB);
}
