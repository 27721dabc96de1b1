import type { MatchPicks } from "./match-picks";
import { standInFor } from "./pick";
import type { PoolPick } from "./rule";
import type { Outcome } from "./score";
import { ScoringError } from "./scoring-error";
import { JOKER, MARKS, type PickSource, SHEET_FORMAT, SHEET_FORMAT_2, type Sheet } from "./sheet";

interface Counted extends PoolPick {
  outcome?: Outcome;
  count: number;
  withJoker?: Counted;
}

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

  return (matchId) =>
    sheet.hidden?.includes(matchId) ? HIDDEN : readLine(sheet.picks[matchId]?.split(",") ?? [], columns);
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

function readLine(cells: readonly string[], columns: readonly number[]): MatchPicks {
  const byCell = new Map<string, Counted>();
  const crowd: Counted[] = [];

  function firstSeen(cell: string): Counted {
    const plain = cell.endsWith(JOKER) && cell.slice(0, -1);
    const pick = plain ? hangJoker(byCell.get(plain) ?? firstSeen(plain)) : parseCell(cell);
    if (!plain) crowd.push(pick);
    byCell.set(cell, pick);
    return pick;
  }

  const picks = columns.map((column) => {
    const cell = cells[column];
    if (!cell) return undefined;
    const pick = byCell.get(cell) ?? firstSeen(cell);
    pick.count++;
    return pick;
  });
  for (const pick of crowd) {
    if (!pick.withJoker) continue;
    pick.count += pick.withJoker.count;
    pick.withJoker.count = pick.count;
  }
  return {
    pool: crowd.sort((a, b) => a.score.teamA - b.score.teamA || a.score.teamB - b.score.teamB),
    picks,
  };
}

function parseCell(cell: string): Counted {
  if (cell === "1" || cell === "X" || cell === "2")
    return { score: standInFor(cell), outcome: cell, count: 0 };
  const goals = cell.split("-");
  return { score: { teamA: Number(goals[0]), teamB: Number(goals[1]) }, count: 0 };
}

/** A joker does not make a pick another pick, so it hangs on the plain one and shares its count. */
function hangJoker(plain: Counted): Counted {
  const withJoker: Counted = { score: plain.score, count: 0, isJoker: true };
  if (plain.outcome) withJoker.outcome = plain.outcome;
  plain.withJoker = withJoker;
  return withJoker;
}
