import { ImportError } from "../import-error";
import type { Row } from "../rows/read-rows";
import type { PickGatherer } from "./gather-picks";
import type { Header } from "./header";
import { JOKER, NOBODY, pickPartOf, teamsIn } from "./pick-columns";
import type { WrittenMatch } from "./picks-reading";

/** Reads one row under a header. `round` is the last jornada that was named above it. */
export type RowReader = (row: Row, round: string) => void;

const EMPTY = /^-?$/;
const NO = /^(?:-|0|no?|false?|falso)?$/i;

/** How to read the rows under a header, if it is that of a layout of picks. */
export function layoutOf(header: Header, gatherer: PickGatherer): RowReader | undefined {
  const { has, cellOf, below } = header;
  const hasTeams = has("teamA") && has("teamB");
  const namesPlayers = has("name") || has("firstName");
  // `Matches` may also be the title of the row that they are in.
  const listsMatches = hasTeams || below.some((row) => teamsIn(cellOf(row, "match")));
  const perPlayer = listsMatches ? undefined : rowPerPlayer(header, namesPlayers, gatherer);
  if (perPlayer || !(hasTeams || has("match"))) return perPlayer;
  return namesPlayers ? rowPerPick(header, gatherer) : rowPerMatch(header, gatherer);
}

/** The pool's own export, and any list with a player, a match and a pick on each row. */
function rowPerPick(header: Header, gatherer: PickGatherer): RowReader {
  const pickIn = pickReader(header, gatherer);
  const joker = header.free.find(({ title }) => JOKER.test(title));
  const matchIn = matchReader(header, gatherer);
  return (row, round) => {
    const text = pickIn(row);
    const player = playerIn(header, row, gatherer);
    if (player === undefined) return;
    if (EMPTY.test(text)) return void gatherer.idle.add(player);
    const match = matchIn(row, round);
    if (match) gatherer.pick(row.line, player, match, text, joker && !NO.test(row.cells[joker.index] ?? ""));
  };
}

/** Columns of goals or results hold the picks only if no other could. */
function pickReader(
  { free, below, has, cellOf }: Header,
  { shape, isPick }: PickGatherer,
): (row: Row) => string {
  if (has("pick")) return (row) => cellOf(row, "pick");
  const titled = (part: string) => free.filter(({ title }) => pickPartOf(title) === part);
  const [[home], [away]] = [titled("home"), titled("away")];
  if (home && away) return ({ cells }) => `${cells[home.index] ?? ""}-${cells[away.index] ?? ""}`;
  // `Pick ID` and `Fecha del pronóstico` hold something else.
  const whole = titled("whole").find(({ textIn }) => {
    const texts = below.map(textIn).filter((text) => !EMPTY.test(text));
    return texts.length === 0 || texts.some(isPick);
  });
  if (whole) return whole.textIn;
  if (shape === "outcome" && has("sign")) return (row) => cellOf(row, "sign");
  return (row) => {
    const other = free.find(({ title, textIn }) => !JOKER.test(title) && isPick(textIn(row)));
    if (other) throw new ImportError("unclear_picks", { name: other.title });
    return has("goalsA") ? `${cellOf(row, "goalsA")}-${cellOf(row, "goalsB")}` : cellOf(row, "result");
  };
}

/** Matches down the side, and a column, or a pair of them, for each player. */
function rowPerMatch(header: Header, gatherer: PickGatherer): RowReader | undefined {
  if (header.free.length === 0) return undefined;
  const players = header.free.map(({ title }) => gatherer.player(header.line, title));
  const matchIn = matchReader(header, gatherer);
  return (row, round) => {
    const texts = header.free.map(({ textIn }) => textIn(row));
    const match = matchIn(row, round, texts.some(gatherer.isPick));
    players.forEach((player, index) => {
      if (match && player !== undefined) gatherer.pick(row.line, player, match, texts[index] ?? "");
    });
  };
}

/** Players down the side and matches along the top, as an online form saves its answers. */
function rowPerPlayer(header: Header, namesPlayers: boolean, gatherer: PickGatherer): RowReader | undefined {
  const free = header.free.map((column) => ({ ...column, teams: teamsIn(column.title) }));
  const count = free.filter(({ teams }) => teams).length;
  // With no title over the names, one text with a dash in it is more likely a heading than a match.
  if (count < (namesPlayers ? 1 : 2) || header.nameIndex === -1) return undefined;
  for (const { title, teams, index } of free) {
    if (!teams && index !== header.nameIndex) gatherer.problem(header.line, "unreadable_match", title);
  }

  return (row, round) => {
    const player = playerIn(header, row, gatherer);
    for (const { teams, textIn } of free) {
      if (!teams || player === undefined) continue;
      gatherer.pick(row.line, player, { ...teams, round, line: header.line }, textIn(row));
    }
  };
}

function playerIn({ nameIndex, has, cellOf }: Header, row: Row, gatherer: PickGatherer): number | undefined {
  const name = row.cells[nameIndex] ?? "";
  const lastName = has("lastName") ? cellOf(row, "lastName") : undefined;
  return lastName === undefined && NOBODY.test(name) ? undefined : gatherer.player(row.line, name, lastName);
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
