import type { Cells, Column } from "../cells/columns";
import { readCells } from "../cells/read-cells";
import { zoneOfTitle } from "../cells/roles-by-header";
import { mayBeDate } from "../dates/calendar-words";
import type { Entry } from "../dates/listing";
import { parseDayOrMoment } from "../dates/take-moment";
import { MAX_MATCHES, problemAt } from "../fixture";
import { MAX_PROBLEMS, type Problem } from "../reading";
import { isRoundLabel, parseRound } from "../rounds/parse-round";
import type { Row } from "../rows/table";
import type { Block } from "./find-blocks";
import type { BlockLayout } from "./lay-out-block";

/** What rows of their own, and merged cells, say about the rows below them. */
interface Above {
  round?: string;
  competition?: string;
  dateRow?: string;
  lastDate?: string;
}

export interface TableReader {
  readonly entries: Entry[];
  readonly problems: Problem[];
  /** The rows above a header that are neither a round nor a date. */
  readonly titles: string[];
  readonly read: (block: Block, layout: BlockLayout) => void;
}

/** Reads the blocks of one sheet in turn. A heading holds from one to the next below it. */
export function createTableReader(sheetName: string): TableReader {
  const entries: Entry[] = [];
  const problems: Problem[] = [];
  const titles: string[] = [];
  const aboves = new Map<number, Above>();

  function read(block: Block, layout: BlockLayout): void {
    const above = aboves.get(block.from) ?? { round: isRoundLabel(sheetName) ? sheetName : undefined };
    aboves.set(block.from, above);
    const textsOf = ({ cells }: Row) =>
      cells.filter((text, index) => !layout.isAside[index] && /[\p{L}\d]/u.test(text));
    for (const row of block.above) {
      const text = textsOf(row).join(" ");
      if (text && (!takeHeading(text, above) || /\d{4}/.test(text))) titles.push(text);
    }

    const header = layout.hasHeader ? block.rows[0] : undefined;
    const [corner = ""] = header ? textsOf(header) : [];
    if (namesOneRound(corner)) takeHeading(corner, above);
    const zone = header && zoneIn(block, layout);
    for (const row of block.rows.slice(header ? 1 : 0)) {
      if (problems.length > MAX_PROBLEMS || entries.length > MAX_MATCHES) break;
      const texts = textsOf(row);
      const [first = ""] = texts;
      if (first === "" || row.cells.join() === header?.cells.join()) continue;
      if (new Set(texts).size === 1 && takeHeading(first, above)) continue;

      const own: Problem[] = [];
      const cells = byRole(row.cells, layout.rolesOf?.(row.cells) ?? layout.roles);
      const entry = readCells(under(above, cells), row.line, own);
      const isMatch = entry.teamB || (entry.teamA && (texts.length > 1 || !mayBeDate(first)));
      if (isMatch) entries.push({ ...entry, zone });
      problems.push(...(isMatch ? own : [leftOut(row.line, texts, above)]));
    }
  }
  return { entries, problems, titles, read };
}

function takeHeading(text: string, above: Above): boolean {
  const isRound = isRoundLabel(text);
  if (isRound) Object.assign(above, { round: text, dateRow: undefined, lastDate: undefined });
  else if (parseDayOrMoment(text)?.date) above.dateRow = text;
  return isRound || above.dateRow === text;
}

/** A merged date holds only where the row has a time: one with neither has yet to be scheduled. */
function under(above: Above, cells: Cells): Cells {
  // A column called "day" often holds only the weekday.
  const date = cells.date ?? (/\d/.test(cells.day ?? "") ? cells.day : undefined);
  const round = cells.round ?? (cells.stage ? undefined : above.round);
  above.round = round;
  above.competition = cells.competition ?? above.competition;
  above.lastDate = date ?? above.dateRow ?? (cells.time && above.lastDate);
  return { ...cells, round, competition: above.competition, date: above.lastDate };
}

/** A row that may have been a new date ends the old one. */
function leftOut(line: number, texts: readonly string[], above: Above): Problem {
  const text = texts.join(", ");
  const endsDay = texts.length === 1 && above.dateRow !== undefined && mayBeDate(text);
  if (endsDay) Object.assign(above, { dateRow: undefined, lastDate: undefined });
  return problemAt(line, endsDay ? "unreadable_day" : "unreadable_line", text);
}

/** `Jornada 2` and `Semis` do, where `Liga` and `Grupo` are the titles of columns. */
function namesOneRound(title: string): boolean {
  const { stage, number } = parseRound(title);
  return isRoundLabel(title) && (number !== undefined || (stage !== "league" && stage !== "group"));
}

function byRole(texts: readonly string[], roles: BlockLayout["roles"]): Cells {
  const cells: Partial<Record<Column, string>> = {};
  roles.forEach((role, index) => {
    if (role && texts[index]) cells[role] ??= texts[index];
  });
  return cells;
}

/** The zone in the header of the times, or else of the dates. That of an empty column says nothing. */
function zoneIn({ rows: [header, ...body] }: Block, { roles }: BlockLayout): string | undefined {
  return [roles.indexOf("time"), roles.indexOf("date")]
    .filter((index) => body.some(({ cells }) => cells[index]))
    .map((index) => zoneOfTitle(header?.cells[index] ?? ""))
    .find(Boolean);
}
