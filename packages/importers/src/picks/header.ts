import { isRoundLabel } from "../rounds/parse-round";
import type { Row } from "../rows/read-rows";
import { type PickColumn, pickColumnOf, teamsIn } from "./pick-columns";

/** A column with a title of the sheet's own, such as a player or a match. */
interface FreeColumn {
  readonly title: string;
  readonly index: number;
  readonly textIn: (row: Row) => string;
}

export interface Header {
  readonly line: number;
  /** The first rows under it. */
  readonly below: readonly Row[];
  readonly free: readonly FreeColumn[];
  /** The column of the players' names, or -1. */
  readonly nameIndex: number;
  readonly has: (column: PickColumn) => boolean;
  readonly cellOf: (row: Row, column: PickColumn) => string;
}

type Columns = readonly (PickColumn | undefined)[];

const NO_NAMES: Columns = ["aside", "sign", "date", "time"];

/** What a row's cells would name as a header over the rows `below`. */
export function headerOf({ line, cells: titles }: Row, below: readonly Row[]): Header {
  // `AG`, `Ko` and `J` are short for goals, kick-off and jornada, unless they head a column of picks.
  const isInitials = (title: string, index: number) =>
    /^(?!ft)\p{L}\p{L}?$/iu.test(title) &&
    below.some(({ cells }) => /^(?:\d ?[-–:] ?\d|x)$/i.test(cells[index] ?? ""));
  const columns = titles.map((title, index) => (isInitials(title, index) ? undefined : pickColumnOf(title)));
  return {
    line,
    below,
    free: freeColumns(titles, columns),
    nameIndex: nameIndexOf(titles, columns),
    has: (column) => columns.includes(column),
    cellOf: ({ cells }, column) => cells[columns.indexOf(column)] ?? "",
  };
}

/** A column with no title may hold the away goals of the one before it. */
function freeColumns(titles: readonly string[], columns: Columns): FreeColumn[] {
  return titles.flatMap((title, index) => {
    if (!title || columns[index] || isRoundLabel(title)) return [];
    function textIn({ cells }: Row): string {
      const [own = "", next = "", third = ""] = cells.slice(index, index + 3);
      if (titles[index + 1] || !/^\d*(?:[.,]0+)?$/.test(own)) return own;
      return `${own}-${/^[-–:]$/.test(next) && !titles[index + 2] ? third : next}`;
    }
    return [{ title, index, textIn }];
  });
}

/** With no known title over the names, they are in the first column that could hold them. */
function nameIndexOf(titles: readonly string[], columns: Columns): number {
  const titled = columns.indexOf(columns.includes("firstName") ? "firstName" : "name");
  if (titled !== -1) return titled;
  return titles.findIndex((title, index) => !NO_NAMES.includes(columns[index]) && !teamsIn(title));
}
