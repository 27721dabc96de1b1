import { zoneNamedIn } from "../dates/zones";
import { columnOf } from "./columns";
import { belies, type Look } from "./look-of";
import { hasTeams, type Roles, rolesByLooks } from "./roles-by-looks";

/** A column as it is seen: its header, what most of its cells look like, and how many are filled. */
export interface Seen {
  readonly title: string;
  readonly look: Look | undefined;
  readonly filled: number;
}

const ONLY_GOALS = /^(?:goals?|gols?|goles|g)\.?$/i;
/** What may follow `Result` in brackets. Anything else may be half-time, or someone's prediction. */
const ABOUT_RESULT =
  /\b(?:ft|full|final|real|actual|of+icial|definiti|90|home|away|local|visit|penal|g[oa]+l|l.v\b)/i;

/** Whether a row's cells name the teams' columns. */
export function isHeader(titles: readonly string[]): boolean {
  const columns = titles.map((title) => (title ? columnOf(title) : undefined));
  return hasTeams(columns) && columns.filter(Boolean).length > 1;
}

/** The roles of a table's columns. It is unsure where their cells say more than their headers do, or otherwise. */
export function rolesByHeader(columns: readonly Seen[]): { roles: Roles; isUnsure: boolean } {
  const titled = withGoals(
    columns.map(({ title }) => roleOf(title)),
    columns,
  );
  const sound = titled.map((role, index) => (role && !belies(columns[index]?.look, role) ? role : null));
  const roles = withoutRepeats(withoutLoneMatch(sound, columns), columns);
  const guessed = rolesByLooks(
    columns.map(({ look }) => look),
    roles,
  );

  const isKnown = isHeader(columns.map(({ title }) => title));
  const offers = guessed.map((role, own) => {
    const index = role === "goalsB" ? guessed.indexOf("goalsA") : own;
    const isBetweenTeams = index > guessed.indexOf("teamA") && index < guessed.indexOf("teamB");
    return offerFor(role, columns[index], !isKnown || isBetweenTeams || titled[index] !== null);
  });
  // One column for the round is enough.
  const isSpare = (index: number) =>
    (guessed[index] === "round" && roles.includes("stage")) ||
    (guessed[index] === "group" && (roles.includes("round") || roles.includes("stage")));
  const isOpen = (index: number) => !roles[index] && offers[index] !== "skip" && !isSpare(index);
  return {
    roles: guessed.map(
      (role, index) => roles[index] ?? (isOpen(index) && offers[index] === "read" ? role : null),
    ),
    isUnsure: !hasTeams(roles) || [...roles.keys()].some(isOpen),
  };
}

/** What to do with a column that looks like something that the table lacks. `isLoose` if its title tells nothing. */
function offerFor(role: Roles[number], column: Seen | undefined, isLoose: boolean): "read" | "ask" | "skip" {
  if (!role || !column) return "skip";
  const { title, look } = column;
  // Under a title of their own, scores may be someone's predictions, and numbers anything at all.
  if (role === "result" || role === "goalsA" || role === "goalsB") return isLoose || !title ? "read" : "ask";
  if (role !== "round" || look === "round") return "read";
  return columnOf(title) === "date" ? "read" : "skip";
}

function roleOf(title: string): Roles[number] {
  const role = columnOf(title) ?? null;
  const isScore = role === "result" || role === "goalsA" || role === "goalsB";
  const [, remark] = /[([](.*)/.exec(title) ?? [];
  return isScore && remark && !ABOUT_RESULT.test(remark) && !/^(?:ft|full)/i.test(title) ? null : role;
}

/** One title may stand over both goals, with or without a dash between them, or be written over each. */
function withGoals(titled: Roles, columns: readonly Seen[]): Roles {
  const isGoals = (index: number) =>
    titled[index] === "result" || ONLY_GOALS.test(columns[index]?.title ?? "");
  const holdsGoals = (index: number) => ["number", undefined].includes(columns[index]?.look);
  const own = [...columns.keys()].filter((index) => isGoals(index) && holdsGoals(index));
  const [home = -1, twin] = own;
  const untitled = [home + 1, home + 2].filter(
    (index) => columns[index]?.title === "" || columns[index]?.title === "-",
  );
  const next =
    columns[home + 1]?.look === "dash" ? untitled[1] : untitled.find((index) => index === home + 1);
  const away = next !== undefined && columns[next]?.look === "number" ? next : twin;
  if (home === -1 || away === undefined || titled.includes("goalsA")) return titled;
  // Goals that name no side come in the order of their teams.
  const isAwayFirst = titled.includes("teamB") && titled.indexOf("teamB") < titled.indexOf("teamA");
  const [goalsA, goalsB] = isAwayFirst ? [away, home] : [home, away];
  return titled.map((role, index) => (index === goalsA ? "goalsA" : index === goalsB ? "goalsB" : role));
}

/** Beside the teams' own columns, `Match` is a number. Over one team and then the other, it is their title. */
function withoutLoneMatch(roles: Roles, columns: readonly Seen[]): Roles {
  const index = roles.indexOf("match");
  const isOneTeam =
    columns[index]?.look === "name" &&
    columns.slice(index + 1, index + 5).some(({ title, look }) => !title && look === "name");
  const isSpare = roles.includes("teamA") && roles.includes("teamB") && columns[index]?.look !== "match";
  return isOneTeam || isSpare ? roles.map((role) => (role === "match" ? null : role)) : roles;
}

/** Of two columns for one thing the fuller is read. Of `Time (local)` and `Time (UTC)`, both full, only one says when. */
function withoutRepeats(roles: Roles, columns: readonly Seen[]): Roles {
  const merit = (index: number) => {
    const { filled = 0, title = "" } = columns[index] ?? {};
    return 2 * filled + Number(zoneOfTitle(title) !== undefined);
  };
  return roles.map((role, index) => {
    const [best] = [...roles.keys()]
      .filter((other) => roles[other] === role)
      .sort((a, b) => merit(b) - merit(a));
    return best === index ? role : null;
  });
}

export function zoneOfTitle(title: string): string | undefined {
  return zoneNamedIn(title.replace(/(date|time)(utc)/i, "$1 $2"));
}
