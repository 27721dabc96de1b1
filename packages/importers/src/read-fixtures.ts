import { resolveDates } from "./dates/resolve-dates";
import { assertFitsSeason } from "./fixture";
import { listOf, objectOf, textOf } from "./formats/json-values";
import { type Listing, MAX_PROBLEMS } from "./formats/listing";
import { isFootballData, readFootballData } from "./formats/read-football-data";
import { readFootballJson } from "./formats/read-football-json";
import { readLines } from "./formats/read-lines";
import { readOwnResults } from "./formats/read-own-results";
import { readBareTable, readHeadedTable } from "./formats/read-table";
import { ImportError } from "./import-error";
import { type Answers, MAX_FIXTURES_BYTES, type Reading, type ReadSettings } from "./reading";
import { arrangeFixtures } from "./rounds/arrange-fixtures";
import { openSource, type Source, type Table } from "./rows/read-rows";
import { splitCells } from "./rows/split-cells";

export interface ReadOptions extends ReadSettings, Answers {
  /** It may name the zone, as in `champions-league-UTC.csv`. */
  readonly fileName?: string;
  /** Dates with no year are assumed to be near this moment. */
  readonly now?: number;
}

const MAX_COLUMNS = 100;
const LOOKS_LIKE_JSON = /^\s*(?:\/\/.*\n\s*)?(?:\{|\[\s*[{\]])/;

/** Reads fixtures and results in any format that it knows, or throws an `ImportError`. */
export async function readFixtures(source: Source, options: ReadOptions): Promise<Reading> {
  const content = await openSource(source, MAX_FIXTURES_BYTES);
  const readSheets = (tables: readonly Table[], text?: string) =>
    tables.map(readOwnResults).find(Boolean) ??
    finish(readTables(tables.map(narrow), text), "lines", options);
  if (typeof content !== "string") return readSheets(content);
  // Text copied from a chat may come fenced.
  const text = content.replace(/^```.*$/gm, "");
  if (!LOOKS_LIKE_JSON.test(text)) return readSheets([splitCells(text)], text);

  const json = parseJson(text);
  if (isFootballData(json)) return readFootballData(json, options);
  return finish(
    Array.isArray(json) ? readTables([tableOf(json)]) : readFootballJson(json),
    "matches",
    options,
  );
}

function finish(listing: Listing, counts: Reading["counts"], options: ReadOptions): Reading {
  assertFitsSeason(listing.entries.length);
  if (listing.problems.length > MAX_PROBLEMS) {
    throw new ImportError("too_many_problems", { limit: MAX_PROBLEMS }, listing.problems);
  }
  const { fileName = "", now = Date.now() } = options;
  const { fixtures, problems, questions } = resolveDates(listing, { ...options, fileName, now });
  return { ...arrangeFixtures(fixtures, [...listing.problems, ...problems], options), questions, counts };
}

/** A header settles it. Without one, the rows are cells or lines, whichever gives more matches. */
function readTables(tables: readonly Table[], text?: string): Listing {
  const headed = tables.flatMap((table) => readHeadedTable(table) ?? []);
  const listings = headed.length > 0 ? headed : tables.map((table) => readHeadless(table, text));
  return {
    entries: listings.flatMap(({ entries }) => entries),
    problems: listings.flatMap(({ problems }) => problems),
    title: listings.map(({ title }) => title).join("\n"),
    zone: listings.find(({ zone }) => zone)?.zone,
  };
}

function readHeadless(table: Table, text?: string): Listing {
  const asLines = readLines(
    text?.split("\n").map((line, index) => ({ line: index + 1, text: line })) ??
      table.rows.map(({ line, cells }) => ({ line, text: cells.join(" ") })),
  );
  const asCells = readBareTable(table);
  const unclear = asCells.problems.filter(({ code }) => code === "unclear_teams");
  return asCells.entries.length + unclear.length >= Math.max(1, asLines.entries.length) ? asCells : asLines;
}

function narrow({ name, rows }: Table): Table {
  return { name, rows: rows.map(({ line, cells }) => ({ line, cells: cells.slice(0, MAX_COLUMNS) })) };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text.trim());
  } catch (error) {
    throw new ImportError("damaged_json", { cause: (error as Error).message });
  }
}

/** A list of flat objects, such as fixturedownload's feed, is a table whose header is their keys. */
function tableOf(json: unknown): Table {
  const records = listOf(json).map(objectOf);
  assertFitsSeason(records.length);
  const keys = [...new Set(records.flatMap(Object.keys))].slice(0, MAX_COLUMNS);
  const rows = records.map((record, index) => ({
    line: index + 1,
    cells: keys.map((key) => textOf(record[key])),
  }));
  return { name: "", rows: [{ line: 0, cells: keys }, ...rows] };
}
