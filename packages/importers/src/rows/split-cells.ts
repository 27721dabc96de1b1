import Papa from "papaparse";
import { groupBy } from "../group-by";
import { createTally, type Row, type Table } from "./table";

const SEPARATORS = ["\t", ";", ",", "|"];
/** The apostrophe that keeps a spreadsheet from taking a text for a formula. */
export const TEXT_MARK = /^'(?='*[=+\-@])/;
const SAMPLE_LINES = 50;
const SAMPLE_LENGTH = 200_000;

/** Cuts a text into cells. Papa Parse's own guess of the separator is thrown by a title above the header. */
export function splitCells(text: string): Table {
  const sample = text.trimStart().slice(0, SAMPLE_LENGTH).split("\n", SAMPLE_LINES).join("\n");
  const fits = SEPARATORS.map((separator) => alignedRows(rowsOf(sample, separator)));
  return { name: "", rows: rowsOf(text, SEPARATORS[fits.indexOf(Math.max(...fits))]) };
}

/** The most rows that agree on a number of cells above one. Wider rows break a tie. */
function alignedRows(rows: readonly Row[]): number {
  const widths = [...groupBy(rows, ({ cells }) => cells.length)].filter(([width]) => width > 1);
  return Math.max(0, ...widths.map(([width, { length }]) => length + 1 - 1 / width));
}

function rowsOf(text: string, delimiter?: string): Row[] {
  const rows: Row[] = [];
  const tally = createTally();
  let line = 1;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: "\n",
    // The fast mode cuts the whole text into lines before the first of them is counted.
    fastMode: false,
    step({ data: fields }) {
      tally(1, fields.length);
      const cells = fields.map((field) => field.trim().replace(TEXT_MARK, ""));
      if (cells.some(Boolean)) rows.push({ line, cells });
      line += fields.join("").split("\n").length;
    },
  });
  return rows;
}
