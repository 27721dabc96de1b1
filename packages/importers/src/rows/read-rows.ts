import { ensureString } from "ensure-string";
import { ImportError } from "../import-error";
import { MEGABYTE } from "../reading";
import { splitCells } from "./split-cells";

/** A file's bytes, or pasted text. */
export type Source = Uint8Array | string;

export interface Row {
  /** Its line in a text or its row in a spreadsheet, from 1. */
  readonly line: number;
  /** Trimmed. A spreadsheet's dates read `2025-09-16`, `2025-09-16 21:00` or `21:00`. */
  readonly cells: readonly string[];
}

/** A sheet of a spreadsheet, or the whole of a text, which has no name. Empty rows are left out. */
export interface Table {
  readonly name: string;
  readonly rows: readonly Row[];
}

/** Reads an xlsx file, a CSV file with any usual separator and encoding, or cells pasted from a spreadsheet. */
export async function readRows(source: Source, maxBytes: number): Promise<Table[]> {
  const content = await openSource(source, maxBytes);
  return typeof content === "string" ? [splitCells(content)] : content;
}

/** The sheets of a spreadsheet, or the text of anything else, with `\n` between its lines. */
export async function openSource(source: Source, maxBytes: number): Promise<Table[] | string> {
  if (new Blob([source.slice(0, maxBytes + 1)]).size > maxBytes) {
    throw new ImportError("file_too_large", { megabytes: maxBytes / MEGABYTE });
  }
  if (typeof source !== "string" && isZip(source)) {
    const { readSpreadsheet } = await import("./read-spreadsheet");
    return readSpreadsheet(source, 10 * maxBytes);
  }
  return ensureString(source).replace(/\r\n?/g, "\n").normalize("NFC");
}

function isZip(bytes: Uint8Array): boolean {
  return String.fromCharCode(...bytes.subarray(0, 4)) === "PK\u0003\u0004";
}
