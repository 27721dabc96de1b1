import { columnOf } from "../cells/columns";
import { lookOf } from "../cells/look-of";
import { isHeader } from "../cells/roles-by-header";
import { tidy } from "../plain-text";
import type { Row } from "../rows/table";

/** One table of a sheet, which may have others below and beside it. */
export interface Block {
  /** Its first column in the sheet. */
  readonly from: number;
  /** The rows over the sheet's first header. */
  readonly above: readonly Row[];
  /** From its header on. */
  readonly rows: readonly Row[];
  /** `unknown` is a row of words over other kinds of cell. */
  readonly header: "known" | "unknown" | "none";
}

export const SAMPLE_ROWS = 60;
const MAX_TITLE_ROWS = 50;

/** Cuts a sheet at each header that it knows, and before each second table under one. */
export function findBlocks(rows: readonly Row[]): Block[] {
  const first = rows.slice(0, MAX_TITLE_ROWS).findIndex(({ cells }) => isHeader(cells));
  if (first === -1) return [unknownBlock(rows)];
  const starts = [...rows.keys()].filter(
    (index) => index === first || (index > first && isLaterHeader(rows[index]?.cells ?? [])),
  );
  return starts.flatMap((start, index) => {
    const own = rows.slice(start, starts[index + 1]);
    return cutsIn(own).map((from, at, cuts): Block => {
      const cut = ({ line, cells }: Row) => ({ line, cells: cells.slice(from, cuts[at + 1]) });
      return {
        from,
        above: index === 0 ? rows.slice(0, first).map(cut) : [],
        rows: own.map(cut),
        header: "known",
      };
    });
  });
}

/** A tie still to be drawn, `Team A` against `Team B`, passes for a header but for its date. */
function isLaterHeader(cells: readonly string[]): boolean {
  return !cells.some((cell) => /^\d+[-/:.]\d/.test(cell)) && isHeader(cells);
}

/** The first column of each table of fixtures: after a gap if there is one, and else where the headers start again. */
function cutsIn([header, ...body]: readonly Row[]): number[] {
  const columns = header?.cells.map(columnOf) ?? [];
  const lead = columns.includes("teamA") ? "teamA" : "match";
  const holdsGoals = (index: number) =>
    body.slice(0, SAMPLE_ROWS).some(({ cells }) => /^\d\d?$/.test(cells[index] ?? ""));
  const homes = [...columns.keys()].filter((index) => columns[index] === lead && !holdsGoals(index));
  const [firstHome = 0, ...others] = homes;
  const margin = firstHome - (header?.cells.findIndex(Boolean) ?? 0);
  const isAlike = (home: number) => lead === "match" || columns.slice(home).includes("teamB");
  return [
    0,
    ...others.filter(isAlike).map((home, index) => Math.max(home - margin, (homes[index] ?? 0) + 1)),
  ];
}

/** The header is the first of the rows that are as full as most, if it has only words where they have other things. */
function unknownBlock(rows: readonly Row[]): Block {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const widths = sample.map(({ cells }) => cells.filter(Boolean).length);
  const usual = [...widths].sort((a, b) => a - b)[Math.floor(widths.length / 2)] ?? 0;
  const start = widths.findIndex((width) => width > 1 && 2 * width > usual);
  const [titles = [], ...below] = sample.slice(Math.max(0, start)).map(({ cells }) => cells);
  const isData = (cell = "") => cell !== "" && /^(?:number|score|date|time|match)$/.test(lookOf(tidy(cell)));
  const heads = (title: string, index: number) =>
    title !== "" && 2 * below.filter((cells) => isData(cells[index])).length > below.length;
  const isTitled =
    start !== -1 &&
    !titles.some(isData) &&
    (titles.some(heads) ||
      titles.filter(columnOf).length > 1 ||
      titles.some((title) => /^team[AB]$/.test(columnOf(title) ?? "")));
  return isTitled
    ? { from: 0, above: rows.slice(0, start), rows: rows.slice(start), header: "unknown" }
    : { from: 0, above: [], rows, header: "none" };
}
