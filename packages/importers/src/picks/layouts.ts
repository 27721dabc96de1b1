import { isRoundLabel } from "../rounds/parse-round";
import type { Row } from "../rows/read-rows";
import { isPick, type PickGatherer } from "./gather-picks";
import { type PickColumn, pickColumnOf, teamsIn } from "./pick-columns";
import type { WrittenMatch } from "./picks-reading";

/** Reads one row under a header. `round` is the last jornada that was named above it. */
export type RowReader = (row: Row, round: string) => void;

/** What a row that is no player has in the place of a name. */
const NOBODY = /^(?:total(?:s|es)?|result(?:at|ado)?s?(?: real)?)$/i;

interface Header extends Row {
  readonly columns: readonly (PickColumn | undefined)[];
  readonly has: (column: PickColumn) => boolean;
  readonly cellOf: (row: Row, column: PickColumn) => string;
}

/** How to read the rows under a row, if it is the header of a layout of picks. */
export function layoutOf(row: Row, gatherer: PickGatherer): RowReader | undefined {
  const columns = row.cells.map(pickColumnOf);
  const has = (column: PickColumn) => columns.includes(column);
  const cellOf = ({ cells }: Row, column: PickColumn) => cells[columns.indexOf(column)] ?? "";
  const header = { ...row, columns, has, cellOf };

  const namesMatches = (has("teamA") && has("teamB")) || has("match");
  const namesPlayers = has("name") || has("firstName");
  if (!namesMatches) return rowPerPlayer(header, namesPlayers, gatherer);
  return namesPlayers ? rowPerPick(header, gatherer) : rowPerMatch(header, gatherer);
}

/** The pool's own export, and any list with a player, a match and a pick on each row. */
function rowPerPick(header: Header, gatherer: PickGatherer): RowReader {
  const { has, cellOf } = header;
  const matchIn = matchReader(header, gatherer);
  return (row, round) => {
    const goals = `${cellOf(row, "goalsA")}-${cellOf(row, "goalsB")}`;
    const text = has("pick") ? cellOf(row, "pick") : has("goalsA") ? goals : cellOf(row, "result");
    const player = playerIn(header, row, gatherer);
    if (player === undefined) return;
    if (/^-?$/.test(text)) return void gatherer.idle.add(player);
    const match = matchIn(row, round);
    if (match) gatherer.pick(row.line, player, match, text);
  };
}

/** Matches down the side, and a column, or a pair of them, for each player. */
function rowPerMatch(header: Header, gatherer: PickGatherer): RowReader | undefined {
  const named = freeColumns(header);
  if (named.length === 0) return undefined;
  const players = named.map((column) => ({ column, player: gatherer.player(header.line, column.title) }));
  const matchIn = matchReader(header, gatherer);
  return (row, round) => {
    const texts = named.map(({ textIn }) => textIn(row));
    const match = matchIn(row, round, texts.some(isPick));
    players.forEach(({ player }, index) => {
      if (match && player !== undefined) gatherer.pick(row.line, player, match, texts[index] ?? "");
    });
  };
}

/** Players down the side and matches along the top, as an online form saves its answers. */
function rowPerPlayer(header: Header, namesPlayers: boolean, gatherer: PickGatherer): RowReader | undefined {
  const free = freeColumns(header).map((column) => ({ ...column, teams: teamsIn(column.title) }));
  const count = free.filter(({ teams }) => teams).length;
  // With no title over the names, one text with a dash in it is more likely a heading than a match.
  if (count < (namesPlayers ? 1 : 2)) return undefined;
  for (const { title, teams, index } of free) {
    if (!teams && (namesPlayers || index > 0)) gatherer.problem(header.line, "unreadable_match", title);
  }

  return (row, round) => {
    const player = playerIn(header, row, gatherer);
    for (const { teams, textIn } of free) {
      if (!teams || player === undefined) continue;
      gatherer.pick(row.line, player, { ...teams, round, line: header.line }, textIn(row));
    }
  };
}

/** The columns with a title of the sheet's own. One with no title after it may hold the away goals. */
function freeColumns({ cells: titles, columns }: Header) {
  return titles.flatMap((title, index) => {
    if (!title || columns[index] || isRoundLabel(title)) return [];
    function textIn({ cells }: Row): string {
      const [own = "", next = "", third = ""] = cells.slice(index, index + 3);
      if (titles[index + 1] || !/^\d*(?:[.,]0+)?$/.test(own)) return own;
      return `${own}-${/^[-–:]$/.test(next) && !titles[index + 2] ? third : next}`;
    }
    return [{ title, index, textIn }];
  });
}

/** With no title over the names, they are in the first column. */
function playerIn({ columns, has, cellOf }: Header, row: Row, gatherer: PickGatherer): number | undefined {
  const name = row.cells[Math.max(0, columns.indexOf(has("firstName") ? "firstName" : "name"))] ?? "";
  const lastName = has("lastName") ? cellOf(row, "lastName") : undefined;
  return NOBODY.test(name) && !lastName ? undefined : gatherer.player(row.line, name, lastName);
}

/** A row with no match and no pick, such as one of totals, is no problem. */
function matchReader({ cellOf }: Header, gatherer: PickGatherer) {
  // A merged cell names its jornada only on the first of its rows.
  let above = "";
  return (row: Row, heading: string, hasPicks = true): WrittenMatch | undefined => {
    const [teamA, teamB] = [cellOf(row, "teamA"), cellOf(row, "teamB")];
    above = cellOf(row, "round") || above;
    const teams = teamA && teamB ? { teamA, teamB } : teamsIn(cellOf(row, "match"));
    if (!teams && hasPicks)
      gatherer.problem(row.line, "unreadable_match", row.cells.filter(Boolean).join(", "));
    return teams && { ...teams, round: above || heading, line: row.line };
  };
}
