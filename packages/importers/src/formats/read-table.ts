import { type Cells, type Column, columnsOf } from "../cells/columns";
import { guessCells } from "../cells/guess-cells";
import { readCells } from "../cells/read-cells";
import { parseMoment } from "../dates/take-moment";
import { assertFitsSeason, problemAt } from "../fixture";
import type { Problem } from "../reading";
import { isRoundLabel } from "../rounds/parse-round";
import type { Row, Table } from "../rows/read-rows";
import { type Entry, type Listing, MAX_PROBLEMS, MAX_TEXT_LENGTH, tidy } from "./listing";
import { unreadColumns } from "./unread-columns";

const MAX_TITLE_ROWS = 50;

/** Reads a table by its header, which may have titles above it. Undefined if it has no header. */
export function readHeadedTable({ name, rows }: Table): Listing | undefined {
  const start = rows.slice(0, MAX_TITLE_ROWS).findIndex(({ cells }) => columnsOf(cells));
  const header = rows[start];
  const columns = header && columnsOf(header.cells);
  if (!header || !columns) return undefined;

  const above = rows.slice(0, start).map(({ cells }) => tidy(cells.join(" ")));
  const zoneHeaders = header.cells.filter(
    (_, index) => columns[index] === "date" || columns[index] === "time",
  );
  const body = rows.slice(start + 1).filter(({ cells }) => cells.join() !== header.cells.join());
  const round = [name, ...above].filter(isRoundLabel).at(-1);
  const { entries, problems } = readRecords(body, round, (cells) => byColumn(cells, columns));
  return {
    entries,
    problems: [...unreadColumns(header, columns, body, entries), ...problems],
    title: [...above, ...zoneHeaders.map(spaceWords)].join("\n"),
  };
}

/** Reads cells that were copied without their header. */
export function readBareTable({ name, rows }: Table): Listing {
  return readRecords(rows, isRoundLabel(name) ? name : undefined, guessCells);
}

function readRecords(
  rows: readonly Row[],
  firstRound: string | undefined,
  cellsOf: (cells: readonly string[]) => Cells | undefined,
): Listing {
  const entries: Entry[] = [];
  const problems: Problem[] = [];
  // A round or a date that has a row of its own, or a merged cell, holds for the rows below it.
  let round = firstRound;
  let dateRow: string | undefined;
  let lastDate: string | undefined;

  for (const { line, cells: raw } of rows) {
    if (problems.length > MAX_PROBLEMS) break;
    const texts = raw.map((cell) => tidy(cell.slice(0, MAX_TEXT_LENGTH)).replace(/^"(.*)"$/, "$1"));
    const [first = "", ...others] = texts.filter((text) => /[\p{L}\d]/u.test(text));
    if (first === "") continue;
    if (others.length === 0 && isRoundLabel(first)) {
      [round, dateRow, lastDate] = [first, undefined, undefined];
      continue;
    }
    if (others.length === 0 && parseMoment(first)?.date) {
      dateRow = first;
      continue;
    }

    const cells = cellsOf(texts) ?? {};
    round = cells.round ?? (cells.stage ? undefined : round);
    lastDate = cells.date ?? dateRow ?? (cells.time && lastDate);
    const own: Problem[] = [];
    const entry = readCells({ ...cells, round, date: lastDate }, line, own);
    if (entry.teamA || entry.teamB) assertFitsSeason(entries.push(entry));
    else own.splice(0, own.length, problemAt(line, "unreadable_line", [first, ...others].join(", ")));
    problems.push(...own);
  }
  return { entries, problems, title: "" };
}

function byColumn(texts: readonly string[], columns: readonly (Column | undefined)[]): Cells {
  const cells: Partial<Record<Column, string>> = {};
  columns.forEach((column, index) => {
    if (column && texts[index]) cells[column] ??= texts[index];
  });
  return cells;
}

function spaceWords(header: string): string {
  return header.replace(/(date|time)(utc)/i, "$1 $2");
}
