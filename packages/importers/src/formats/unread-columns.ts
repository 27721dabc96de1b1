import type { Column } from "../cells/columns";
import { parseOutcome } from "../cells/parse-outcome";
import { parseMoment } from "../dates/take-moment";
import { problemAt } from "../fixture";
import type { Problem } from "../reading";
import type { Row } from "../rows/read-rows";
import { type Entry, MAX_TEXT_LENGTH, tidy } from "./listing";

const SAMPLE_ROWS = 20;
const SAMPLE_COLUMNS = 100;

/**
 * Names each column of an unknown header that holds the scores, dates or times which no match got.
 * It is not read on a guess: a column of scores may as well be someone's predictions.
 */
export function unreadColumns(
  header: Row,
  columns: readonly (Column | undefined)[],
  body: readonly Row[],
  entries: readonly Entry[],
): Problem[] {
  const lacksScore = !entries.some(({ score }) => score);
  const lacksDate = !entries.some(({ moment }) => moment?.date);
  const lacksTime = !entries.some(({ moment }) => moment?.time);

  function isWanted(cell = ""): boolean {
    const text = tidy(cell.slice(0, MAX_TEXT_LENGTH));
    const { date, time } = parseMoment(text) ?? {};
    return Boolean((lacksScore && parseOutcome(text)?.score) || (lacksDate && date) || (lacksTime && time));
  }

  const sample = body.slice(0, SAMPLE_ROWS);
  return header.cells
    .slice(0, SAMPLE_COLUMNS)
    .filter((_, index) => !columns[index] && sample.some(({ cells }) => isWanted(cells[index])))
    .map((title) => problemAt(Math.max(1, header.line), "unread_column", title));
}
