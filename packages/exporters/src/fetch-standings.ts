import type { Roster, TableReply } from "@quiniela/api";
import {
  fullName,
  jornadaName,
  type Language,
  numberNamesakes,
  type TableQuery,
  tableParamsOf,
} from "@quiniela/domain";
import { TITLES, type Titles } from "@quiniela/importers/own-format";
import type { StandingsRow } from "@quiniela/scoring-engine";
import type { GroupRow } from "@quiniela/scoring-engine/incremental";
import { API, type Fetch } from "./fetch-rows";
import type { Rows } from "./season-rows";

/** A column's title, and what it says of a row. */
type Column<Row> = readonly [title: string, cellOf: (row: Row) => Rows[number][number]];

/** One of a season's tables, and the words that tell it from the others. */
export async function fetchStandings(
  fetch: Fetch,
  season: string,
  query: TableQuery,
  language: Language,
): Promise<{ rows: Rows; subject: string }> {
  const titles = TITLES[language];
  const table = await fetch<TableReply>(`${API}/standings`, { query: { season, ...tableParamsOf(query) } });
  const period = (table.period ?? []).map((jornada) => jornadaName(jornada, language));
  const subject = [table.by && titles.mean, table.group, ...period].join(" ");
  if (table.by) return { subject, rows: rowsOf(table.rows as readonly GroupRow[], groupColumns(titles)) };

  const roster = await fetch<Roster>(`${API}/roster`, { query: { season } });
  return {
    subject,
    rows: rowsOf(table.rows as readonly StandingsRow[], playerColumns(table, roster, titles)),
  };
}

function rowsOf<Row>(rows: readonly Row[], columns: readonly Column<Row>[]): Rows {
  return [columns.map(([title]) => title), ...rows.map((row) => columns.map(([, cellOf]) => cellOf(row)))];
}

function groupColumns(titles: Titles): Column<GroupRow>[] {
  return [
    [titles.rank, ({ rank }) => rank],
    [titles.group, ({ name }) => name],
    [titles.mean, ({ score }) => score],
    [titles.members, ({ members }) => members],
  ];
}

/** A column that a pool has opted into goes after those that every pool has. */
function playerColumns({ pick, period }: TableReply, roster: Roster, titles: Titles): Column<StandingsRow>[] {
  const members = new Map(numberNamesakes(roster.members).map((member) => [member.id, member]));
  const adjustments = period ? [] : roster.adjustments;
  const won = adjustments.filter(({ isQuestion }) => isQuestion);
  const given = adjustments.filter(({ isQuestion }) => !isQuestion);
  const sumOf = (some: typeof won, id: string) =>
    some.reduce((sum, { points }) => sum + (points[id] ?? 0), 0);
  const hasGroups = roster.members.some(({ group }) => group);

  function nameOf({ id, name }: StandingsRow): string {
    const member = members.get(id);
    return member ? fullName(member) : name;
  }

  const columns: (Column<StandingsRow> | false)[] = [
    [titles.rank, ({ rank }) => rank],
    [titles.player, nameOf],
    [titles.score, ({ score }) => score],
    [titles.adjustments, ({ id }) => sumOf(given, id)],
    pick !== "outcome" && [titles.exactMatches, ({ exactMatches }) => exactMatches],
    [titles.outcomeMatches, ({ outcomeMatches }) => outcomeMatches],
    hasGroups && [titles.group, ({ id }) => members.get(id)?.group ?? null],
    won.length > 0 && [titles.questions, ({ id }) => sumOf(won, id)],
  ];
  return columns.filter((column) => column !== false);
}
