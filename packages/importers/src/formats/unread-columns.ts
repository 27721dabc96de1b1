import type { Columns } from "../cells/columns";
import { parseOutcome } from "../cells/parse-outcome";
import { parseMoment } from "../dates/take-moment";
import { problemAt } from "../fixture";
import type { Problem } from "../reading";
import type { Row } from "../rows/read-rows";
import { type Entry, MAX_TEXT_LENGTH, tidy } from "./listing";

const SAMPLE_ROWS = 20;

/**
 * Names each column of an unknown header that holds the scores, dates or times which no match got.
 * It is not read on a guess: a column of scores may as well be someone's predictions.
 */
export function unreadColumns(
  header: Row,
  columns: Columns,
  body: readonly Row[],
  entries: readonly Entry[],
): Problem[] {
  const lacksScore = !entries.some(({ score }) => score);
  const lacksDate = !entries.some(({ moment }) => moment?.date);
  const lacksTime = !entries.some(({ moment }) => moment?.time);

  function isWanted(text: string): boolean {
    // Betting odds look like a time.
    const { date, time } = (/^\d\.\d\d$/.test(text) ? undefined : parseMoment(text)) ?? {};
    return Boolean((lacksScore && parseOutcome(text)?.score) || (lacksDate && date) || (lacksTime && time));
  }

  function mostly(index: number, test: (text: string) => boolean): boolean {
    const texts = body
      .slice(0, SAMPLE_ROWS)
      .map(({ cells }) => tidy(cells[index]?.slice(0, MAX_TEXT_LENGTH) ?? ""));
    const filled = texts.filter((text) => /\d/.test(text));
    return 2 * filled.filter(test).length > filled.length;
  }

  const unknown = [...header.cells.keys()].filter((index) => !columns[index]);
  const home = columns.findIndex((column) => column === "teamA" || column === "match");
  const goals = unknown.filter(
    (index) => lacksScore && index > home && mostly(index, (text) => /^\d$/.test(text)),
  );
  return unknown
    .filter((index) => mostly(index, isWanted) || (goals.length > 1 && goals.includes(index)))
    .map((index) =>
      problemAt(Math.max(1, header.line), "unread_column", header.cells[index] || `#${index + 1}`),
    );
}
