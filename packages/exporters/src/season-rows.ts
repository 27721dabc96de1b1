import { fullName, type Game, type Jornada, type Member, numberNamesakes } from "@quiniela/domain";
import { RESULT_COLUMNS, type Titles } from "@quiniela/importers/own-format";
import { type AnyPick, isOutcomePick, pickAt, readSheet, type Sheet } from "@quiniela/scoring-engine";

/** Goals always have a cell to themselves, since a spreadsheet would take `2-1` for a date. */
export type Rows = (string | number | null)[][];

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
  jornadas: readonly (Jornada & { readonly sheet: Sheet })[],
  members: readonly Member[],
  game: Game,
  titles: Titles,
): Rows {
  const players = playersByName(members);
  const idle = new Set(players);
  const header = [
    titles.firstName,
    titles.lastName,
    titles.jornada,
    titles.teamA,
    titles.teamB,
    ...(game.pick === "outcome" ? [titles.pick] : [titles.goalsA, titles.goalsB]),
    ...(game.hasJokers ? [titles.joker] : []),
  ];
  const rows: Rows = [];
  for (const { name, matches, sheet } of jornadas) {
    const picksOf = readSheet(sheet, players);
    for (const { id, teamA, teamB } of matches) {
      const picks = picksOf(id);
      players.forEach((player, seat) => {
        const seen = pickAt(picks, seat);
        if (seen.state !== "shown") return;
        idle.delete(player);
        const joker = seen.isJoker ? [titles.yes] : [];
        rows.push([player.firstName, player.lastName, name, teamA, teamB, ...cellsOf(seen.pick), ...joker]);
      });
    }
  }
  for (const { firstName, lastName } of idle) rows.push([firstName, lastName]);
  return [header, ...rows.map((row) => header.map((_title, column) => row[column] ?? null))];
}

function cellsOf(pick: AnyPick): Rows[number] {
  return isOutcomePick(pick) ? [pick.outcome] : [pick.teamA, pick.teamB];
}

/** A file knows people only by name, so the second Jordi Puig is `Jordi Puig (2)`. */
export function playersByName(members: readonly Member[]): Member[] {
  return numberNamesakes(members.filter(({ isViewer }) => !isViewer)).sort((a, b) =>
    fullName(a).localeCompare(fullName(b)),
  );
}

function briefly(instant: string): string {
  return instant.replace(/(?::00)?\.000Z$/, "Z");
}
