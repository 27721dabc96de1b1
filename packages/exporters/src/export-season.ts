import type { Language, Season, TableQuery } from "@quiniela/domain";
import { TITLES } from "@quiniela/importers/own-format";
import { foldName } from "@quiniela/scoring-engine";
import Papa from "papaparse";
import { type ExportKind, type Fetch, fetchRows } from "./fetch-rows";
import { fetchStandings } from "./fetch-standings";
import type { Rows } from "./season-rows";

export type ExportFormat = "csv" | "xlsx";

export interface ExportFile {
  readonly name: string;
  readonly content: Blob;
}

interface ExportOptions {
  readonly season: Pick<Season, "id" | "name">;
  readonly kind: ExportKind;
  readonly format: ExportFormat;
  readonly language: Language;
  /** Which standings. The other kinds are always of the whole season. */
  readonly table?: TableQuery;
}

/** It gets an apostrophe in front. So does a text that already has one there, so that the readers can take one off. */
const FORMULA = /^'*[=+\-@]/;
/** Without it, Excel takes a CSV file for the system's old encoding. */
const BYTE_ORDER_MARK = "\ufeff";
const COLUMN_WIDTH = 20;

/** One of a season's tables as a file, from what the server gives any member. */
export async function exportSeason(
  fetch: Fetch,
  { season, kind, format, language, table = {} }: ExportOptions,
): Promise<ExportFile> {
  const titles = TITLES[language];
  const { rows, subject } =
    kind === "standings"
      ? await fetchStandings(fetch, season.id, table, language)
      : { rows: await fetchRows(fetch, season.id, kind, titles), subject: "" };
  const words = foldName(`quiniela ${season.name} ${titles[kind]} ${subject}`).match(/[\p{L}\d]+/gu) ?? [];
  return {
    name: `${words.join("-")}.${format}`,
    content: format === "csv" ? csvOf(rows) : await xlsxOf(rows, titles[kind]),
  };
}

function csvOf(rows: Rows): Blob {
  return new Blob([BYTE_ORDER_MARK, Papa.unparse(rows, { escapeFormulae: FORMULA }), "\r\n"], {
    type: "text/csv",
  });
}

async function xlsxOf([header = [], ...body]: Rows, sheet: string): Promise<Blob> {
  const { default: writeXlsxFile } = await import("write-excel-file/universal");
  const titles = header.map((value) => ({ value: String(value), fontWeight: "bold" as const }));
  const columns = header.map(() => ({ width: COLUMN_WIDTH }));
  return writeXlsxFile([titles, ...body], { sheet, columns, stickyRowsCount: 1 }).toBlob();
}
