import { parseMoment } from "../dates/take-moment";
import { isRoundLabel } from "../rounds/parse-round";
import type { Cells, Column } from "./columns";
import { isTeamName } from "./parse-match-line";
import { parseOutcome } from "./parse-outcome";

/** Tells what each cell of a row with no header holds from its looks. Undefined unless two are teams. */
export function guessCells(row: readonly string[]): Cells | undefined {
  const cells: Partial<Record<Column, string>> = {};
  for (const cell of withoutOtherNames(row)) {
    const choices = columnsFor(cell, cells.teamA !== undefined);
    if (!choices) continue;
    const column = choices.find((choice) => cells[choice] === undefined);
    if (!column) return undefined;
    cells[column] = cell;
  }
  return cells.teamB === undefined ? undefined : cells;
}

/** The names on each side of a score, or of the dash in its place, are the teams. Any other is a ground or the like. */
function withoutOtherNames(row: readonly string[]): readonly string[] {
  const isName = (cell = "") => columnsFor(cell, false)?.[0] === "teamA";
  const middle = row.findIndex(
    (cell, index) => cell !== "" && parseOutcome(cell) && isName(row[index - 1]) && isName(row[index + 1]),
  );
  return middle === -1 ? row : row.filter((cell, index) => Math.abs(index - middle) === 1 || !isName(cell));
}

/** The columns that a cell could fill, in order, or undefined if it says nothing. */
function columnsFor(cell: string, followsTeam: boolean): Column[] | undefined {
  if (/^\d\d?$/.test(cell)) return followsTeam ? ["goalsA", "goalsB"] : ["round"];
  const outcome = parseOutcome(cell);
  if (outcome) return outcome.score || outcome.status ? ["result"] : undefined;
  const moment = parseMoment(cell);
  if (moment) return [moment.date ? "date" : "time"];
  if (isRoundLabel(cell)) return ["round", "group"];
  return isTeamName(cell) ? ["teamA", "teamB"] : [];
}
