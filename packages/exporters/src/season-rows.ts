import { fullName, type Jornada, type Member, nameKey, type Roster } from "@quiniela/domain";
import { RESULT_COLUMNS, type Titles } from "@quiniela/importers/own-format";
import { readSheet, type Sheet, type StandingsRow } from "@quiniela/scoring-engine";

/** Goals always have a cell to themselves, since a spreadsheet would take `2-1` for a date. */
export type Rows = (string | number | null)[][];

export function standingsRows(table: readonly StandingsRow[], roster: Roster, titles: Titles): Rows {
  const names = new Map(roster.members.map((member) => [member.id, fullName(member)]));
  const adjusted = (id: string) => roster.adjustments.reduce((sum, { points }) => sum + (points[id] ?? 0), 0);
  const { rank, player, score, adjustments, exactMatches, outcomeMatches } = titles;
  return [
    [rank, player, score, adjustments, exactMatches, outcomeMatches],
    ...table.map((row) => [
      row.rank,
      names.get(row.id) ?? row.name,
      row.score,
      adjusted(row.id),
      row.exactMatches,
      row.outcomeMatches,
    ]),
  ];
}

export function resultRows(jornadas: readonly Jornada[], titles: Titles): Rows {
  const rows = jornadas.flatMap(({ name, type, date, matches }) =>
    matches.map(({ teamA, teamB, kickoff, result, status }) => ({
      jornada: name,
      type,
      deadline: briefly(date),
      kickoff: kickoff && briefly(kickoff),
      teamA,
      teamB,
      goalsA: result?.teamA,
      goalsB: result?.teamB,
      status: status && titles[status],
    })),
  );
  return [titles, ...rows].map((row) => RESULT_COLUMNS.map((column) => row[column] ?? null));
}

/** One row for each pick, and one with only a name for each player who has none. */
export function pickRows(
  closed: readonly (Jornada & { readonly sheet: Sheet })[],
  members: readonly Member[],
  titles: Titles,
): Rows {
  const players = numberNamesakes(members.filter(({ isViewer }) => !isViewer));
  const idle = new Set(players);
  const rows: Rows = [
    [
      titles.firstName,
      titles.lastName,
      titles.jornada,
      titles.teamA,
      titles.teamB,
      titles.goalsA,
      titles.goalsB,
    ],
  ];
  for (const { name, matches, sheet } of closed) {
    const picksOf = readSheet(sheet, players);
    for (const { id, teamA, teamB } of matches) {
      const { picks } = picksOf(id);
      players.forEach((player, index) => {
        const score = picks[index]?.score;
        if (!score) return;
        idle.delete(player);
        rows.push([player.firstName, player.lastName, name, teamA, teamB, score.teamA, score.teamB]);
      });
    }
  }
  return [
    ...rows,
    ...[...idle].map(({ firstName, lastName }) => [firstName, lastName, null, null, null, null, null]),
  ];
}

/** A file knows people only by name, so the second Jordi Puig is `Jordi Puig (2)`. */
function numberNamesakes(members: readonly Member[]): Member[] {
  const counts = new Map<string, number>();
  return members
    .map((member) => {
      const key = nameKey(fullName(member));
      const count = (counts.get(key) ?? 0) + 1;
      counts.set(key, count);
      return count === 1 ? member : { ...member, lastName: `${member.lastName} (${count})`.trim() };
    })
    .sort((a, b) => fullName(a).localeCompare(fullName(b)));
}

function briefly(instant: string): string {
  return instant.replace(/(?::00)?\.000Z$/, "Z");
}
