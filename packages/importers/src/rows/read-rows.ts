import { ensureString } from "ensure-string";
import { ImportError } from "../import-error";
import { MEGABYTE } from "../reading";
import { menderFor } from "./mend-encoding";
import { readSpreadsheet } from "./read-spreadsheet";
import { splitCells } from "./split-cells";
import type { OnProgress, Table } from "./table";
import { assertNoMarkup, isZip } from "./unread-formats";

export type { Row, Table } from "./table";

/** The sheets of a spreadsheet, or the text of anything else, with `\n` between its lines. */
export type Opened = { readonly sheets: readonly Table[] } | { readonly text: string };

/** A file's bytes, pasted text, or either once it is opened, to be read again with other answers. */
export type Source = Uint8Array | string | Opened;

/** The visible sheets of an xlsx file, or the cells of a CSV file or a paste, with any usual separator and encoding. */
export async function readRows(source: Source, maxBytes: number): Promise<Table[]> {
  const opened = await openSource(source, maxBytes);
  return "text" in opened ? [splitCells(opened.text)] : opened.sheets.filter(({ isHidden }) => !isHidden);
}

/** The slow part of every reader. A spreadsheet may unpack to ten times `maxBytes`. */
export async function openSource(source: Source, maxBytes: number, onProgress?: OnProgress): Promise<Opened> {
  if (typeof source !== "string" && !ArrayBuffer.isView(source)) return source;
  if (new Blob([source.slice(0, maxBytes + 1)]).size > maxBytes) {
    throw new ImportError("file_too_large", { megabytes: maxBytes / MEGABYTE });
  }
  if (typeof source !== "string" && isZip(source)) {
    return { sheets: await readSpreadsheet(source, 10 * maxBytes, onProgress) };
  }
  const decoded = ensureString(source);
  const text = menderFor(decoded)(decoded).replace(/\r\n?/g, "\n").normalize("NFC");
  assertNoMarkup(text);
  return { text };
}
