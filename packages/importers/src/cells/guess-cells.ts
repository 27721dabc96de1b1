import { parseMoment } from "../dates/take-moment";
import { isRoundLabel } from "../rounds/parse-round";
import type { Cells, Column } from "./columns";
import { isTeamName } from "./parse-match-line";
import { parseOutcome } from "./parse-outcome";

/** Tells what each cell of a row with no header holds from its looks. Undefined unless two are teams. */
export function guessCells(row: readonly string[]): Cells | undefined {
  const cells: Partial<Record<Column, string>> = {};
  for (const cell of row) {
    const choices = columnsFor(cell, cells.teamA !== undefined);
    if (!choices) continue;
    const column = choices.find((choice) => cells[choice] === undefined);
    if (!column) return undefined;
    cells[column] = cell;
  }
  return cells.teamB === undefined ? undefined : cells;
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
