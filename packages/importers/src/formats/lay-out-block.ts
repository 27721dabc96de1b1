import type { Layout, Layouts } from "../account";
import { type Column, columnOf } from "../cells/columns";
import { commonLook, type Look, lookOf } from "../cells/look-of";
import { rolesByHeader, type Seen } from "../cells/roles-by-header";
import { arePartedByScore, hasTeams, type Roles, rolesByLooks } from "../cells/roles-by-looks";
import type { Row } from "../rows/table";
import { headerKey } from "../tables/view-table";
import { type Block, SAMPLE_ROWS } from "./find-blocks";

export interface BlockLayout extends Layout<Column> {
  readonly key: string;
  readonly isUnsure: boolean;
  readonly isAnswered: boolean;
  /** The columns of another table, such as the standings, which fill no row of this one. */
  readonly isAside: readonly boolean[];
  /** With no header, a row may have its cells in other places than the rest. */
  readonly rolesOf?: (cells: readonly string[]) => Roles;
}

const STANDINGS_START =
  /^(?:#|pos\w*\.?|rank|team|equipo?s?|club|clas+ificaci\S+|standings|player|jugador|nom|nombre|name)$/i;
const POINTS = /^(?:pts?|ptos|points|puntos|punts)\.?$/i;

/** What each column of a block holds: as the organiser has said, or else as far as its header and cells tell. */
export function layOutBlock({ rows, header }: Block, layouts: Layouts = {}): BlockLayout {
  const width = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const titles = header === "none" ? [] : (rows[0]?.cells ?? []);
  const body = rows.slice(header === "none" ? 0 : 1).filter(({ cells }) => cells.filter(Boolean).length > 1);
  const columns = Array.from({ length: width }, (_, index): Seen => {
    const texts = body.map(({ cells }) => cells[index] ?? "").filter(Boolean);
    return {
      title: titles[index] ?? "",
      look: commonLook(texts.slice(0, SAMPLE_ROWS)),
      filled: texts.length,
    };
  });
  const isAside = header === "known" ? asideColumns(columns) : [];
  const guess = header === "none" ? guessBare(body, columns) : guessHeaded(columns, isAside);

  // Rows of names alone may start with a header, and are then known by it.
  const mayBeTitled = header !== "none" || columns.every(({ look }) => look === undefined || look === "name");
  const key = mayBeTitled ? headerKey("fixtures", rows[0]?.cells ?? []) : `bare:${width}`;
  const answer = layouts[key] as Layout<Column> | undefined;
  if (!answer) return { ...guess, key, isAside, isAnswered: false, hasHeader: header !== "none" };
  const roles = columns.map((_, index) => answer.roles[index] ?? null);
  return {
    ...answer,
    roles,
    key,
    isAside: isAside.map((is, index) => is && !roles[index]),
    isUnsure: false,
    isAnswered: true,
  };
}

function guessHeaded(columns: readonly Seen[], isAside: readonly boolean[]) {
  // A result that stands apart is asked about like any other column of scores.
  const blank = ({ look }: Seen): Seen => ({
    title: "?",
    look: look === "score" || look === "date" ? look : undefined,
    filled: 0,
  });
  return rolesByHeader(columns.map((column, index) => (isAside[index] ? blank(column) : column)));
}

/** It is sure only if no row has a third name that could be a team. */
function guessBare(body: readonly Row[], columns: readonly Seen[]) {
  const looksIn = (cells: readonly string[]) => cells.map((cell) => (cell ? lookOf(cell) : undefined));
  const isUnsure = body.slice(0, SAMPLE_ROWS).some(({ cells }) => hasUnclearTeams(looksIn(cells)));
  const roles = rolesByLooks(columns.map(({ look }) => look));
  if (isUnsure) return { roles, isUnsure };
  function rolesOf(cells: readonly string[]): Roles {
    const own = rolesByLooks(looksIn(cells));
    // A match with nothing else that is known is a plain line, cut at a comma.
    return hasTeams(own) && own.filter(Boolean).length > 1 ? own : [];
  }
  return { roles, isUnsure, rolesOf };
}

function hasUnclearTeams(looks: readonly (Look | undefined)[]): boolean {
  const names = [...looks.keys()].filter((index) => looks[index] === "name");
  return names.length > 2 && !arePartedByScore(looks, names);
}

/** Past an empty column, or from where a league table starts, headers count only if most of them are a fixture's. */
function asideColumns(columns: readonly Seen[]): boolean[] {
  const roles = columns.map(({ title }) => columnOf(title));
  const isTeam = (index: number) => /^(?:teamA|teamB|match)$/.test(roles[index] ?? "");
  const teams = [...columns.keys()].filter(isTeam);
  const points = columns.findLastIndex(({ title }) => POINTS.test(title));
  const standings = columns.findIndex(
    ({ title }, index) => index > (teams.at(-1) ?? 0) && index < points && STANDINGS_START.test(title),
  );

  const panels: number[][] = [[]];
  columns.forEach(({ title, filled }, index) => {
    const isOutside = index < (teams[0] ?? 0) || index > (teams.at(-1) ?? 0);
    if (index === standings || (isOutside && !title && filled === 0)) panels.push([]);
    panels.at(-1)?.push(index);
  });
  return panels.flatMap((panel) => {
    const titled = panel.filter((index) => columns[index]?.title);
    const isForeign =
      2 * titled.filter((index) => roles[index]).length < titled.length ||
      titled.some((index) => index === standings);
    return panel.map(() => !panel.some(isTeam) && isForeign);
  });
}
