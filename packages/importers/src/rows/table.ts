import { ImportError } from "../import-error";

export interface Row {
  /** Its line in a text or its row in a spreadsheet, from 1. */
  readonly line: number;
  /** Trimmed. A spreadsheet's dates read `2025-09-16`, `2025-09-16 21:00` or `21:00`, and its rows end at their last filled cell. */
  readonly cells: readonly string[];
}

/** A sheet of a spreadsheet, or the whole of a text, which has no name. Empty rows are left out. */
export interface Table {
  readonly name: string;
  readonly rows: readonly Row[];
  /** A hidden sheet is often last year's. */
  readonly isHidden?: boolean;
}

/** Is told how much of a file has been read, from 0 to 1. */
export type OnProgress = (fraction: number) => void;

const MAX_ROWS = 1_000_000;
const MAX_CELLS = 10_000_000;

/** Counts what one file keeps in memory, and refuses it at the first row or cell too many. */
export function createTally(): (rows: number, cells: number) => void {
  const total = { rows: 0, cells: 0 };
  return (rows, cells) => {
    total.rows += rows;
    total.cells += cells;
    if (total.rows > MAX_ROWS) throw new ImportError("too_many_rows", { limit: MAX_ROWS });
    if (total.cells > MAX_CELLS) throw new ImportError("too_many_cells", { limit: MAX_CELLS });
  };
}
