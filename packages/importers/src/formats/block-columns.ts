import { type Columns, columnsOf } from "../cells/columns";

/** The columns of the rows under a header, or undefined if it is none. They end where a second table starts beside it. */
export function blockColumns(titles: readonly string[], before: Columns = []): Columns | undefined {
  const columns = columnsOf(titles);
  if (!columns) return undefined;
  const isRepeat = columns.map((column, index) => column !== undefined && columns.indexOf(column) < index);
  const hasSecond = columns.some(
    (column, index) => isRepeat[index] && (column === "teamA" || column === "match"),
  );
  // A tie still to be drawn, `Team A` against `Team B`, passes for a header, so its other cells change nothing.
  const kept = (index: number) => (/^(?:\d|$)/.test(titles[index] ?? "") ? before[index] : undefined);
  return columns
    .slice(0, hasSecond ? isRepeat.indexOf(true) : undefined)
    .map((column, index) => column ?? kept(index));
}
