import type { Season } from "@quiniela/domain";
import { ImportError } from "../import-error";
import { isRoundLabel } from "../rounds/parse-round";
import { type Row, readRows, type Source, type Table } from "../rows/read-rows";
import { completeHeader } from "./complete-header";
import { gatherPicks, type PickGatherer } from "./gather-picks";
import { headerOf } from "./header";
import { layoutOf, type RowReader } from "./layouts";
import { NOTATIONS } from "./notations";
import { MAX_PICKS_BYTES, type PicksReading } from "./picks-reading";

const MAX_TITLE_ROWS = 50;
const SAMPLE_ROWS = 20;

/** Reads the picks in a spreadsheet, a CSV file or pasted cells, or throws an `ImportError`. */
export async function readPicks(source: Source, shape: Season["pick"] = "score"): Promise<PicksReading> {
  const gatherer = gatherPicks(NOTATIONS[shape]);
  for (const table of await readRows(source, MAX_PICKS_BYTES)) readTable(table, gatherer);
  const { players, idle, matches, problems } = gatherer;
  // Picks that all became dates are worth more as problems, which say so, than as "no picks".
  const hasPicks = matches.length > 0 || problems.some(({ code }) => code !== "unread_sheet");
  if (!hasPicks) throw new ImportError("no_picks");
  return { players, idle, matches, problems };
}

/** A sheet may hold one block for each jornada, each under a heading and a header of its own. */
function readTable({ name, rows }: Table, gatherer: PickGatherer): void {
  const { isPick } = gatherer;
  let round = isRoundLabel(name) ? name : "";
  let readRow: RowReader | undefined;
  let header: Row | undefined;

  for (const [index, row] of rows.entries()) {
    if (!readRow && index === MAX_TITLE_ROWS) break;
    const [first = "", ...others] = row.cells.filter(Boolean);
    // Text copied from a chat may come fenced.
    if (first.startsWith("```")) continue;
    const isData = readRow && row.cells.some((cell) => isPick(cell) || /^\d+$/.test(cell));
    const titles = isData ? undefined : completeHeader(row, header, rows[index + 1]);
    const layout =
      titles && layoutOf(headerOf(titles, rows.slice(index + 1, index + 1 + SAMPLE_ROWS)), gatherer);
    const isHeading = (layout || others.length === 0) && isRoundLabel(first);
    if (isHeading) round = first;
    if (layout) [readRow, header] = [layout, titles];
    else if (!isHeading) readRow?.(row, round);
  }

  const unread = readRow ? undefined : rows.find(({ cells }) => cells.some(isPick));
  if (unread) gatherer.problem(unread.line, "unread_sheet", name);
}
