import { ImportError } from "../import-error";
import { openArchive, type Visitor } from "./open-archive";
import { collectingText, readWorkbook, type Workbook } from "./read-workbook";
import { createTally, type OnProgress, type Row, type Table } from "./table";

/** Only the cells that hold something. */
interface SparseRow {
  readonly line: number;
  readonly columns: number[];
  readonly texts: string[];
}

type Tally = ReturnType<typeof createTally>;

const MINUTE = 60_000;
const MINUTES_A_DAY = 24 * 60;
/** 31 December 9999. */
const LAST_DAY = 2_958_465;
/** More empty columns in a row than this are read as this many. */
const WIDEST_GAP = 100;

/**
 * Reads an xlsx file at a cost that follows its filled cells. The libraries for whole workbooks fill in every
 * cell up to the furthest, or all of a merged or linked range, which takes a file of 1 kB to gigabytes.
 */
export async function readSpreadsheet(
  bytes: Uint8Array,
  maxUnpackedBytes: number,
  onProgress?: OnProgress,
): Promise<Table[]> {
  try {
    const archive = await openArchive(bytes, maxUnpackedBytes, onProgress);
    const tally = createTally();
    const workbook = await readWorkbook(archive, tally);
    const tables: Table[] = [];
    for (const { name, path, isHidden } of workbook.sheets) {
      const rows: SparseRow[] = [];
      if (!isHidden) await archive.visit(path, cellsInto(rows, workbook, tally));
      tables.push({ name, rows: laidOut(rows, tally), ...(isHidden && { isHidden }) });
    }
    return tables;
  } catch (error) {
    throw error instanceof ImportError ? error : new ImportError("damaged_spreadsheet");
  }
}

function cellsInto(rows: SparseRow[], workbook: Workbook, tally: Tally): Visitor {
  let [line, column] = [0, -1];
  let cell: { t?: string; s?: string } = {};
  const collector = collectingText("c", (value) => {
    const text = value && textOf(value, cell.t, Number(cell.s), workbook);
    if (!text) return;
    const row = rows.at(-1);
    tally(row?.line === line ? 0 : 1, 1);
    if (row?.line !== line) return void rows.push({ line, columns: [column], texts: [text] });
    row.columns.push(column);
    row.texts.push(text);
  });
  return {
    ...collector,
    open(name, attributes) {
      collector.open(name, attributes);
      if (name === "row") [line, column] = [Number(attributes.r) || line + 1, -1];
      if (name === "c") [cell, column] = [attributes, columnIn(attributes.r) ?? column + 1];
    },
  };
}

function columnIn(reference = ""): number | undefined {
  const [letters] = /^[A-Z]{1,3}/.exec(reference) ?? [];
  return letters
    ? letters.split("").reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0) - 1
    : undefined;
}

function textOf(value: string, type = "n", style: number, { strings, isDate, epoch }: Workbook): string {
  if (type === "s") return strings[Number(value)] ?? "";
  if (type === "e") return "";
  if (type === "b") return String(value === "1");
  if (type === "d")
    return value
      .slice(0, 16)
      .replace(/T00:00$/, "")
      .replace("T", " ");
  const number = Number(value);
  if (type !== "n" || Number.isNaN(number)) return value.trim().normalize("NFC");
  if (!isDate[style] || number < 0 || number > LAST_DAY) return String(number);
  // A time is a fraction of a day, so 21:00 can come back as 20:59:59.999.
  const date = new Date(epoch + Math.round(number * MINUTES_A_DAY) * MINUTE);
  const [day = "", time = ""] = date.toISOString().slice(0, 16).split("T");
  if (number < 2) return time;
  return time === "00:00" ? day : `${day} ${time}`;
}

function laidOut(rows: readonly SparseRow[], tally: Tally): Row[] {
  const used = new Set<number>();
  for (const { columns } of rows) for (const column of columns) used.add(column);
  const places = new Map<number, number>();
  let [last, place] = [-1, -1];
  for (const column of [...used].sort((a, b) => a - b)) {
    place += Math.min(column - last, WIDEST_GAP + 1);
    places.set(column, place);
    last = column;
  }

  return rows.map(({ line, columns, texts }) => {
    const width = columns.reduce((most, column) => Math.max(most, places.get(column) ?? 0), 0) + 1;
    tally(0, width - texts.length);
    const cells = Array<string>(width).fill("");
    columns.forEach((column, index) => {
      cells[places.get(column) ?? 0] = texts[index] ?? "";
    });
    return { line, cells };
  });
}
