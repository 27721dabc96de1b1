import { strFromU8, unzipSync } from "fflate";
import readXlsxFile from "read-excel-file/universal";
import { ImportError } from "../import-error";
import { MEGABYTE } from "../reading";
import type { Table } from "./read-rows";

const FILLED_CELL = / r="([A-Z]+)(\d+)"[^<>/]*>/g;
const MINUTE = 60_000;
/** A cell with only a time is dated at the start of the spreadsheet's calendar, in 1899 or 1904. */
const LAST_EPOCH_YEAR = 1904;

export async function readSpreadsheet(bytes: Uint8Array, maxUnpackedBytes: number): Promise<Table[]> {
  try {
    if (unpackedSize(bytes) > maxUnpackedBytes || cellCount(bytes) > maxUnpackedBytes) {
      throw new ImportError("unpacked_too_large", { megabytes: maxUnpackedBytes / MEGABYTE });
    }
    // A copy, since Node's small buffers are views of a larger one, and their `slice` is another view.
    const sheets = await readXlsxFile(new Uint8Array(bytes).buffer);
    const isHidden = hiddenSheets(bytes);
    return sheets
      .filter((_, index) => !isHidden[index])
      .map(({ sheet, data }) => ({
        name: sheet,
        rows: data.flatMap((values, index) =>
          values.some((value) => textOf(value)) ? [{ line: index + 1, cells: values.map(textOf) }] : [],
        ),
      }));
  } catch (error) {
    throw error instanceof ImportError ? error : new ImportError("damaged_spreadsheet");
  }
}

/** By position, which the library does not say. A hidden sheet is often last year's. */
function hiddenSheets(bytes: Uint8Array): boolean[] {
  const [workbook] = Object.values(unzipSync(bytes, { filter: ({ name }) => name === "xl/workbook.xml" }));
  const tags = (workbook && strFromU8(workbook).match(/<(?:\w+:)?sheet [^<>]*>/g)) ?? [];
  return tags.map((tag) => / state="(?:hidden|veryHidden)"/.test(tag));
}

function unpackedSize(bytes: Uint8Array): number {
  let size = 0;
  unzipSync(bytes, {
    filter({ originalSize }) {
      size += originalSize;
      return false;
    },
  });
  return size;
}

/** The library fills in every cell up to the furthest, so one in a far corner costs as much as a full sheet. */
function cellCount(bytes: Uint8Array): number {
  const sheets = unzipSync(bytes, { filter: ({ name }) => name.includes("worksheets/") });
  let count = 0;
  for (const sheet of Object.values(sheets)) {
    let [rows, columns] = [0, 0];
    for (const [, letters = "", row] of strFromU8(sheet).matchAll(FILLED_CELL)) {
      rows = Math.max(rows, Number(row));
      columns = Math.max(
        columns,
        Array.from(letters).reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0),
      );
    }
    count += rows * columns;
  }
  return count;
}

function textOf(value: unknown): string {
  if (value === null) return "";
  if (!(value instanceof Date))
    return String(value as string)
      .trim()
      .normalize("NFC");
  // A spreadsheet keeps a time as a fraction of a day, so 21:00 can come back as 20:59:59.999.
  const date = new Date(Math.round(value.getTime() / MINUTE) * MINUTE);
  const [day = "", time = ""] = date.toISOString().slice(0, 16).split("T");
  if (date.getUTCFullYear() <= LAST_EPOCH_YEAR) return time;
  return time === "00:00" ? day : `${day} ${time}`;
}
