import type { Layouts, TableView } from "../account";
import type { Column } from "../cells/columns";
import { hasTeams } from "../cells/roles-by-looks";
import type { Listing } from "../dates/listing";
import { ImportError } from "../import-error";
import { MAX_TEXT_LENGTH, tidy, withoutEmoji } from "../plain-text";
import { MAX_PROBLEMS } from "../reading";
import { isRoundLabel } from "../rounds/parse-round";
import type { Row, Table } from "../rows/table";
import { viewTable } from "../tables/view-table";
import { findBlocks } from "./find-blocks";
import { layOutBlock } from "./lay-out-block";
import { readLines } from "./read-lines";
import { createTableReader } from "./read-table";

export interface SheetListing extends Listing {
  readonly tables: readonly TableView<Column>[];
  readonly titles: readonly string[];
  /** Whether a header, or the organiser, says where its teams are. */
  readonly isKnown: boolean;
}

export const MAX_COLUMNS = 100;
/** Several for each match that a season can hold. */
const MAX_ROWS = 30_000;

/** Reads a sheet by its headers. With none, its rows are cells or lines, whichever gives more matches. */
export function readSheet({ name, rows }: Table, layouts?: Layouts, text?: string): SheetListing {
  const blocks = findBlocks(rows.slice(0, MAX_ROWS).map(tidyRow));
  const reader = createTableReader(name);
  const tables: TableView<Column>[] = [];
  let isKnown = false;
  for (const block of blocks) {
    const layout = layOutBlock(block, layouts);
    const { key, roles, hasHeader, isAnswered } = layout;
    const before = reader.problems.length;
    if (hasTeams(roles) || layout.rolesOf) reader.read(block, layout);
    isKnown ||= hasTeams(roles) && (isAnswered || block.header === "known");
    // One wrong guess is one question, and not a problem on each row.
    const faults = reader.problems.length - before;
    const isFaulty = !isAnswered && faults > 3 && (2 * faults > block.rows.length || faults > MAX_PROBLEMS);
    if (block.rows.some(({ cells }) => cells.filter(Boolean).length > 1))
      tables.push(
        viewTable(block.rows, { key, roles, hasHeader, sheet: name, isUnsure: layout.isUnsure || isFaulty }),
      );
  }

  const { entries, problems, titles } = reader;
  const asCells = { entries, problems, titles, tables, isKnown, title: titles.join("\n") };
  const asLines = isKnown ? undefined : readLines(linesOf(rows, text), isRoundLabel(name) ? name : "");
  const isParted = tables.some(({ roles, hasHeader }) => hasHeader || !roles.includes("match"));
  const lead = entries.length - (asLines?.entries.length ?? 0);
  const isLines =
    asLines && (lead < 0 || (lead === 0 && (!isParted || (entries.length === 0 && tables.length === 0))));
  const listing = isLines
    ? { ...asLines, tables: asLines.entries.length > 0 ? [] : tables, titles: [], isKnown }
    : asCells;
  if (rows.length > MAX_ROWS && listing.entries.length > 0)
    throw new ImportError("too_many_rows", { limit: MAX_ROWS });
  return listing;
}

function tidyRow({ line, cells }: Row): Row {
  const tidyCell = (cell: string) =>
    cell && withoutEmoji(tidy(cell.slice(0, MAX_TEXT_LENGTH))).replace(/^"(.*)"$/, "$1");
  return { line, cells: cells.slice(0, MAX_COLUMNS).map(tidyCell) };
}

function linesOf(rows: readonly Row[], text?: string): { line: number; text: string }[] {
  const lines = text
    ?.split("\n")
    .map((one, index) => ({ line: index + 1, text: one }))
    .filter((one) => one.text);
  return (
    lines ?? rows.map(({ line, cells }) => ({ line, text: cells.slice(0, MAX_COLUMNS).join(" ") }))
  ).slice(0, MAX_ROWS);
}
