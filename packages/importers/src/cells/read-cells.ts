import type { Entry } from "../dates/listing";
import { type Moment, parseDayOrMoment } from "../dates/take-moment";
import { DAY, problemAt } from "../fixture";
import type { Problem } from "../reading";
import { parseRound } from "../rounds/parse-round";
import { SPREADSHEET_EPOCH } from "../rows/read-workbook";
import type { Cells } from "./columns";
import { parseMatchLine } from "./parse-match-line";
import { isFinished, type Outcome, parseOutcome, statusIn } from "./parse-outcome";

/** Reads one row. A date or a score that makes no sense is added to `problems`, and the match is kept. */
export function readCells(cells: Cells, line: number, problems: Problem[]): Entry {
  const { teamA = "", teamB = "", match = "" } = cells;
  return {
    line,
    round: [cells.stage, cells.round ?? groupOf(cells.group)].filter(Boolean).join(", "),
    competition: cells.competition,
    ...((teamA || teamB ? undefined : parseMatchLine(match)) ?? { teamA, teamB }),
    ...readOutcome(cells, line, problems),
    ...readMoment(cells, line, problems),
  };
}

/** Under its header, `1` or `North` is a group. A letter is left to its round, since `F` may be the final. */
function groupOf(text?: string): string | undefined {
  const isName = text && !/^[a-l]$/i.test(text) && (/^\d+$/.test(text) || parseRound(text).stage === "other");
  return isName ? `Group ${text.replace(/^\d+$/, "")}`.trim() : text;
}

function readOutcome(
  { result, goalsA, goalsB, status = "" }: Cells,
  line: number,
  problems: Problem[],
): Outcome {
  const stated = statusIn(status);
  if (stated) return { status: stated };
  const isOver = !/[\p{L}\d]/u.test(status) || isFinished(status);
  if (isOver === false) return { score: undefined };
  const goals = [goalsA, goalsB].map((text = "") => text.replace(/[.,]0+$/, ""));
  const text = goals.some(Boolean) ? goals.join("-") : (result ?? "");
  const outcome = parseOutcome(text);
  if (!outcome) problems.push(problemAt(line, "unreadable_score", text));
  if (isOver || !outcome?.score) return outcome ?? {};
  problems.push(problemAt(line, "unknown_status", status));
  return { score: undefined };
}

function readMoment(cells: Cells, line: number, problems: Problem[]): { moment?: Moment } {
  const texts = [cells.date, cells.time].filter((text): text is string => !!text && !isUnset(text));
  const parts = texts.map((text) => {
    const part = readDateCell(text);
    if (!part) problems.push(problemAt(line, "unreadable_date", text));
    return part;
  });
  const [first, second] = parts;
  if (!first && !second) return {};
  return {
    moment: { date: first?.date ?? second?.date, time: second?.time ?? first?.time, text: texts.join(" ") },
  };
}

function isUnset(text: string): boolean {
  const outcome = parseOutcome(text);
  return outcome !== undefined && !outcome.score;
}

export function readDateCell(text: string): Moment | undefined {
  return parseDayOrMoment(fromSerial(text));
}

/** A date cell that has lost its format is a count of days. */
function fromSerial(text: string): string {
  if (!/^[3-6]\d{4}(?:[.,]\d+)?$/.test(text)) return text;
  const days = Number(text.replace(",", "."));
  const halfMinute = 30_000;
  const written = new Date(SPREADSHEET_EPOCH + days * DAY + halfMinute).toISOString();
  return written.slice(0, Number.isInteger(days) ? 10 : 16);
}
