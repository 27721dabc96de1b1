import { type Instant, LIMITS, parseInstant, parseMatches, parseName, Refusal } from "@quiniela/domain";
import { parseOutcome, statusIn } from "../cells/parse-outcome";
import { groupBy } from "../group-by";
import type { Reading, ReadJornada, ReadMatch } from "../reading";
import type { Table } from "../rows/read-rows";
import { TEXT_MARK } from "../rows/split-cells";
import { TITLES } from "../titles";

/** The columns of the pool's own export of results, in order. */
export const RESULT_COLUMNS = [
  "jornada",
  "type",
  "deadline",
  "kickoff",
  "teamA",
  "teamB",
  "goalsA",
  "goalsB",
  "status",
] as const;

type Cells = Record<(typeof RESULT_COLUMNS)[number], string>;

/**
 * Reads the pool's own export of results, which needs no guessing: names, types and deadlines are kept as they
 * are, and no score is in doubt. Undefined for any other table, and for one edited out of that shape.
 */
export function readOwnResults({ name, rows }: Table): Reading | undefined {
  const headers = Object.values(TITLES).map((titles) =>
    RESULT_COLUMNS.map((column) => titles[column]).join(),
  );
  const [header, ...body] = rows;
  if (!header || !headers.includes(header.cells.join())) return undefined;

  // A sheet of another name was made from the CSV file, and has kept its marks.
  const hasMarks = name !== "" && !Object.values(TITLES).some(({ results }) => results === name);
  const textOf = (cell = "") => (hasMarks ? cell.replace(TEXT_MARK, "") : cell);
  const records = body.map(
    ({ cells }) =>
      Object.fromEntries(RESULT_COLUMNS.map((column, index) => [column, textOf(cells[index])])) as Cells,
  );
  const groups = [...groupBy(records, ({ jornada }) => jornada).values()];
  if (groups.length === 0 || groups.length > LIMITS.jornadasPerSeason) return undefined;
  try {
    return { jornadas: groups.map(jornadaOf), undrawn: 0, problems: [], questions: [], counts: "lines" };
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

function jornadaOf(records: readonly Cells[]): ReadJornada {
  const [first] = records;
  const drafts = parseMatches(records.map((cells) => ({ ...cells, status: statusIn(cells.status) })));
  return {
    name: parseName(first?.jornada, "name"),
    isNamed: true,
    type: parseName(first?.type, "type"),
    date: instantOf(first?.deadline),
    matches: drafts.map((draft, index) => ({ ...draft, ...resultOf(records[index]) })),
  };
}

function instantOf(text?: string): Instant {
  const instant = parseInstant(text);
  if (!instant) throw new Refusal("invalid_date");
  return instant;
}

function resultOf(cells?: Cells): Pick<ReadMatch, "result"> {
  const outcome = parseOutcome(`${cells?.goalsA}-${cells?.goalsB}`);
  if (!outcome) throw new Refusal("invalid_score");
  return outcome.score ? { result: outcome.score.final } : {};
}
