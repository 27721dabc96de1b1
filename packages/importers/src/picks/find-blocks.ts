import { isRoundLabel } from "../rounds/parse-round";
import type { Row } from "../rows/table";
import { completeHeader } from "./complete-header";
import { type Heading, headerOf, isFigure, stackedHeader } from "./header";
import { teamsIn } from "./teams-in";

/** A header and its rows. A sheet may have one for each jornada or player. */
export interface Block {
  readonly header: readonly Heading[];
  readonly line: number;
  /** The jornada that its header starts with, if any. */
  readonly round: string;
  readonly rows: Row[];
  /** Its header is only the first full row, and may be none. */
  readonly isGuess?: boolean;
}

const MAX_TITLE_ROWS = 50;
const SAMPLE_ROWS = 20;

/** Cuts a sheet at each of its headers. `titles` are the rows above the first. */
export function findBlocks(rows: readonly Row[]): { titles: readonly Row[]; blocks: Block[] } {
  const blocks: Block[] = [];
  let first: { index: number; kind: Kind } | undefined;
  let above: Row | undefined;

  for (let index = 0; index < rows.length && (first || index < MAX_TITLE_ROWS); index++) {
    const [row, next] = [rows[index] as Row, rows[index + 1]];
    if (first && row.cells.some(isFigure)) {
      blocks.at(-1)?.rows.push(row);
      continue;
    }
    const below = rows.slice(index + 1, index + 1 + SAMPLE_ROWS);
    const completed = completeHeader(row, above, next);
    const stacked = next && stackedHeader(completed, next, below.slice(1));
    const header = stacked ?? headerOf(completed, below);
    const kind = kindOf(header, below);
    if (!kind || kind !== (first?.kind ?? kind)) {
      blocks.at(-1)?.rows.push(row);
      continue;
    }
    first ??= { index, kind };
    above = { line: row.line, cells: header.map(({ title }) => title) };
    const round = [row, stacked && next].map((one) => one?.cells.find(Boolean) ?? "").find(isRoundLabel);
    blocks.push({ header, line: row.line, round: round ?? "", rows: [] });
    if (stacked) index++;
  }
  return first ? { titles: rows.slice(0, first.index), blocks } : guessBlock(rows);
}

/** Whether the matches go down the side or along the top. */
type Kind = "down" | "along";

function kindOf(header: readonly Heading[], below: readonly Row[]): Kind | undefined {
  const has = (column: Heading["known"]) => header.some(({ known }) => known === column);
  const match = header.findIndex(({ known }) => known === "match");
  // `Matches` may also be the title of the row that they are in.
  if ((has("teamA") && has("teamB")) || below.some(({ cells }) => teamsIn(cells[match] ?? ""))) return "down";
  // With no title over the names, one text with a dash in it is more likely a heading than a match.
  const matches = header.filter(({ title, known }) => !known && teamsIn(title)).length;
  return matches >= (has("name") || has("firstName") || has("sentAt") ? 1 : 2) ? "along" : undefined;
}

function guessBlock(rows: readonly Row[]): { titles: readonly Row[]; blocks: Block[] } {
  const counts = rows.slice(0, MAX_TITLE_ROWS).map(({ cells }) => cells.filter(Boolean).length);
  const index = counts.findIndex((count) => count > Math.max(1, ...counts.map((one) => one / 2)));
  const [top, ...rest] = rows.slice(index);
  if (index === -1 || !top) return { titles: [], blocks: [] };
  const [above, below] = [rows[index - 1], rest.slice(0, SAMPLE_ROWS)];
  const overTop = above && stackedHeader(above, top, below);
  const underTop = !overTop && rest[0] && stackedHeader(top, rest[0], below.slice(1));
  const header = overTop || underTop || headerOf(top, below);
  return {
    titles: rows.slice(0, overTop ? index - 1 : index),
    blocks: [{ header, line: top.line, round: "", rows: underTop ? rest.slice(1) : rest, isGuess: true }],
  };
}
