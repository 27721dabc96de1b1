import { foldName } from "@quiniela/scoring-engine";
import { zoneNamedIn } from "../dates/zones";

const HOME = "(?:home|local|locals|casa|(?:team|equipo?) ?[1a])";
const AWAY = "(?:away|visitante?s?|visitors?|visiting|fuera|fora|(?:team|equipo?) ?[2b])";
const GOALS = "(?:goals?|gols?|goles|score|result|resultado|resultat)";

/** Each is tried on a header without case, accents, punctuation, brackets or filler words. */
const HEADERS = {
  goalsA: `${HOME} ?${GOALS}|${GOALS} ?${HOME}|${GOALS} ?[1al]|fthg|hg|gl`,
  goalsB: `${AWAY} ?${GOALS}|${GOALS} ?${AWAY}|${GOALS} ?[2bv]|ftag|ag|gv`,
  teamA: HOME,
  teamB: AWAY,
  match: "match(?:es)?|fixtures?|game|partidos?|partits?|encuentros?",
  result: "(?:final |ft )?(?:result|score|resultado|resultat|marcador)(?: final| real)?|res|ft|full ?time",
  date: "(?:match |start )?(?:date|fecha|data)(?: ?(?:time|hora|partido|partit))?|dia hora",
  day: "day|dia",
  time: "(?:start |local |match )?time|hora(?: local| inicio?| partido| partit)?|horario?|kick ?off(?: time)?|ko|start|inicio?",
  round:
    "(?:(?:no?|num|numero) )?(?:round|match ?day|(?:game|match)? ?week|wk|jornada|ronda|semana|setmana|j)(?: ?(?:number|no|name))?",
  stage: "stage|phase|fase|type|tipo|tipus|eliminatoria",
  group: "group|grupo?",
  status: "status|estado|estat",
} as const;

export type Column = keyof typeof HEADERS;

/** What each column of a table holds, where its header is known. */
export type Columns = readonly (Column | undefined)[];

/** A row's cells by what they hold. */
export type Cells = Readonly<Partial<Record<Column, string>>>;

const PATTERNS = Object.entries(HEADERS).map(
  ([column, words]) => [column, new RegExp(`^(?:${words})$`)] as const,
);
const ONLY_GOALS = /^(?:goals|gols|goles)$/i;
const FULL_TIME = /\b(?:ft|full|final|real|actual|of+icial|definiti|90)/i;
const HALF_TIME = /\b(?:ht|half|descans|45|1[ªa]? ?t|part[e]?\b)/i;
const FILLERS = /\b(?:(?:team|equipo?)(?! ?[12ab]\b)|club|del?|of|and|y|i|utc|gmt|ces?t)\b/g;

/** What each cell of a header row names, or undefined if the row is not a header of fixtures. */
export function columnsOf(cells: readonly string[]): Columns | undefined {
  const columns = withZonedTimes(withoutOtherScores(cells.map(columnOf), cells), cells);
  const [home, away] = cells.flatMap((cell, index) => (ONLY_GOALS.test(cell) ? [index] : []));
  if (home !== undefined && away !== undefined) [columns[home], columns[away]] = ["goalsA", "goalsB"];
  const hasTeams = columns.includes("teamA") && columns.includes("teamB");
  return hasTeams || (columns.includes("match") && columns.filter(Boolean).length > 1) ? columns : undefined;
}

export function isWhen(column: Column | undefined): boolean {
  return column === "date" || column === "time";
}

/** `Result (half-time)` is not the result, and nor is `Result (Ana)` where there is another. */
function withoutOtherScores(columns: Columns, headers: readonly string[]): Columns {
  return columns.map((column, index) => {
    const header = headers[index] ?? "";
    const isScore = column === "result" || column === "goalsA" || column === "goalsB";
    if (!isScore || !/[([]/.test(header) || FULL_TIME.test(header)) return column;
    const hasRival = columns.indexOf(column) !== columns.lastIndexOf(column);
    return hasRival || HALF_TIME.test(header) ? undefined : column;
  });
}

/** Of `Time (local)` and `Time (UTC)`, only one says when. */
function withZonedTimes(columns: Columns, headers: readonly string[]): (Column | undefined)[] {
  const isZoned = columns.map(
    (column, index) => isWhen(column) && zoneNamedIn(headers[index] ?? "") !== undefined,
  );
  const zoned = columns.filter((_, index) => isZoned[index]);
  return columns.map((column, index) => (isZoned[index] || !zoned.includes(column) ? column : undefined));
}

export function columnOf(header: string): Column | undefined {
  const words = foldName(
    header
      .slice(0, 80)
      .normalize("NFKC")
      .replace(/([a-z])([A-Z])/g, "$1 $2"),
  )
    .replace(/[([].*[)\]]|[^a-z0-9]/g, " ")
    .replace(/(home|away)team/, "$1")
    .replace(FILLERS, " ")
    .replace(/ +/g, " ")
    .trim()
    .replace(/(date)utc/, "$1");
  return PATTERNS.find(([, pattern]) => pattern.test(words))?.[0] as Column | undefined;
}
