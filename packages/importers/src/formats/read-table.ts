import { type Cells, type Column, type Columns, columnsOf, isWhen } from "../cells/columns";
import { guessCells, hasUnclearTeams } from "../cells/guess-cells";
import { readCells } from "../cells/read-cells";
import { parseMoment } from "../dates/take-moment";
import { zoneNamedIn } from "../dates/zones";
import { assertFitsSeason, problemAt } from "../fixture";
import type { Problem } from "../reading";
import { isRoundLabel, parseRound } from "../rounds/parse-round";
import type { Row, Table } from "../rows/read-rows";
import { blockColumns } from "./block-columns";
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
  const zoneHeaders = header.cells.filter((_, index) => isWhen(columns[index]));
  const round = [name, ...above].filter(isRoundLabel).at(-1);
  const { entries, problems } = readRecords(rows.slice(start), round);
  return {
    entries,
    problems: [...unreadColumns(header, columns, rows.slice(start + 1), entries), ...problems],
    title: above.join("\n"),
    zone: zoneNamedIn(zoneHeaders.map(spaceWords).join("\n")),
  };
}

/** Reads cells that were copied without their header. */
export function readBareTable({ name, rows }: Table): Listing {
  return readRecords(rows, isRoundLabel(name) ? name : undefined);
}

function readRecords(rows: readonly Row[], firstRound: string | undefined): Listing {
  const entries: Entry[] = [];
  const problems: Problem[] = [];
  let columns: Columns | undefined;
  // A round or a date that has a row of its own holds for the rows below it. So does a merged cell,
  // but a date only where the row has a time: one with neither has yet to be scheduled.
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
    const headed = blockColumns(texts, columns);
    if (headed) {
      columns = headed;
      const repeated = texts[columns.length];
      if (repeated) problems.push(problemAt(line, "repeated_column", repeated));
      if (namesOneRound(first)) round = first;
      continue;
    }

    const cells = (columns ? byColumn(texts, columns) : guessCells(texts)) ?? {};
    round = cells.round ?? (cells.stage ? undefined : round);
    lastDate = cells.date ?? dateRow ?? (cells.time && lastDate);
    const own: Problem[] = [];
    const entry = readCells({ ...cells, round, date: lastDate }, line, own);
    if (entry.teamA || entry.teamB) {
      assertFitsSeason(entries.push(entry));
      problems.push(...own);
    } else {
      const code = !columns && hasUnclearTeams(texts) ? "unclear_teams" : "unreadable_line";
      problems.push(problemAt(line, code, [first, ...others].join(", ")));
    }
  }
  return { entries, problems, title: "" };
}

/** `Jornada 2` and `Semis` do, where `Liga` and `Grupo` are the titles of columns. */
function namesOneRound(title: string): boolean {
  const { stage, number } = parseRound(title);
  return isRoundLabel(title) && (number !== undefined || (stage !== "league" && stage !== "group"));
}

function byColumn(texts: readonly string[], columns: Columns): Cells {
  const cells: Partial<Record<Column, string>> = {};
  columns.forEach((column, index) => {
    if (column && texts[index]) cells[column] ??= texts[index];
  });
  return cells;
}

function spaceWords(header: string): string {
  return header.replace(/(date|time)(utc)/i, "$1 $2");
}
