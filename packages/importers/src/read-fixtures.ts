import type { TableAnswers } from "./account";
import type { Listing } from "./dates/listing";
import type { SeasonDates } from "./dates/odd-years";
import { resolveDates } from "./dates/resolve-dates";
import { assertFitsSeason } from "./fixture";
import { jsonTable } from "./formats/json-table";
import { parseJson } from "./formats/json-values";
import { isCalendar, readCalendar } from "./formats/read-calendar";
import { isFootballData, readFootballData } from "./formats/read-football-data";
import { isFootballJson, readFootballJson } from "./formats/read-football-json";
import { readOwnResults } from "./formats/read-own-results";
import { readSheets } from "./formats/read-sheets";
import { ImportError } from "./import-error";
import { type Answers, MAX_FIXTURES_BYTES, MAX_PROBLEMS, type Reading, type ReadSettings } from "./reading";
import { arrangeFixtures } from "./rounds/arrange-fixtures";
import { questionRounds } from "./rounds/question-rounds";
import { openSource, type Source, type Table } from "./rows/read-rows";
import { splitCells } from "./rows/split-cells";

export interface ReadOptions extends ReadSettings, Answers, TableAnswers {
  /** It may name the zone, as in `champions-league-UTC.csv`. */
  readonly fileName?: string;
  /** Dates with no year are assumed to be near this moment. */
  readonly now?: number;
  /** The jornadas that the dates should fit. */
  readonly season?: SeasonDates;
}

const LOOKS_LIKE_JSON = /^(?:\/\/.*\n\s*)?(?:\{|\[\s*[{[\]])/;
const PROBLEMS_IN_A_REFUSAL = 5;

/** Reads fixtures and results in any format that it knows, or throws an `ImportError`. */
export async function readFixtures(source: Source, options: ReadOptions): Promise<Reading> {
  const opened = await openSource(source, MAX_FIXTURES_BYTES);
  if ("sheets" in opened) return readTables(opened.sheets, "lines", options);
  // Text copied from a chat may come fenced.
  const text = opened.text.replace(/^```.*$/gm, "");
  if (isCalendar(text)) return finish(readCalendar(text), "matches", options);
  if (!LOOKS_LIKE_JSON.test(text.trimStart())) return readTables([splitCells(text)], "lines", options, text);

  const json = parseJson(text);
  if (isFootballData(json)) return readFootballData(json, options);
  if (isFootballJson(json)) return finish(readFootballJson(json), "matches", options);
  return readTables([jsonTable(json)], "matches", options);
}

/** Whatever comes of it, the organiser is told what was seen. */
function readTables(
  tables: readonly Table[],
  counts: Reading["counts"],
  options: ReadOptions,
  text?: string,
): Reading {
  const own = tables.map(readOwnResults).find(Boolean);
  if (own) return own;
  const { account, ...listing } = readSheets(tables, options, text);
  try {
    return { ...finish(listing, counts, options), account };
  } catch (error) {
    if (!(error instanceof ImportError)) throw error;
    throw new ImportError(error.code, error.params, error.problems.slice(0, PROBLEMS_IN_A_REFUSAL), account);
  }
}

function finish(listing: Listing, counts: Reading["counts"], options: ReadOptions): Reading {
  assertFitsSeason(listing.entries.length);
  if (listing.problems.length > MAX_PROBLEMS) {
    throw new ImportError(
      "too_many_problems",
      { limit: MAX_PROBLEMS },
      listing.problems.slice(0, PROBLEMS_IN_A_REFUSAL),
    );
  }
  const { fileName = "", now = Date.now() } = options;
  const { fixtures, problems, questions } = resolveDates(listing, { ...options, fileName, now });
  // Other dates make other rounds, so those are asked about afterwards.
  const later = questions.some(({ code }) => code === "oddYear") ? [] : questions;
  const arranged = arrangeFixtures(fixtures, [...listing.problems, ...problems], options, (drawn) =>
    questionRounds(drawn, options, later),
  );
  return { ...arranged, questions, counts };
}
