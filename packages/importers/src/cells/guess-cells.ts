import { weekdayOf } from "../dates/calendar-words";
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

/** Whether a row has a score, and more than two names that could be its teams. */
export function hasUnclearTeams(row: readonly string[]): boolean {
  return row.some(isScorePlace) && withoutOtherNames(row).filter(isName).length > 2;
}

/** Where a score, or the dash in its place, parts the first two names, any other is a ground or the like. */
function withoutOtherNames(row: readonly string[]): readonly string[] {
  if (row.filter(isName).length <= 2) return row;
  // A weekday or a group's letter may come before the teams.
  const cells = row.filter((cell) => !/^\p{L}?$/u.test(cell) && weekdayOf(cell.replace(/\.$/, "")) === -1);
  const home = cells.findIndex(isName);
  const isParted = isScorePlace(cells[home + 1] ?? "") && isName(cells[home + 2] ?? "");
  return isParted ? cells.filter((cell, index) => index <= home + 2 || !isName(cell)) : cells;
}

function isName(cell: string): boolean {
  return columnsFor(cell, false)?.[0] === "teamA";
}

function isScorePlace(cell: string): boolean {
  return cell !== "" && parseOutcome(cell) !== undefined;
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
