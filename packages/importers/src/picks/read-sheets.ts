import type { Account, Layout, SheetUse, TableAnswers, TableView } from "../account";
import { isRoundLabel } from "../rounds/parse-round";
import type { Row, Table } from "../rows/table";
import { headerKey, viewTable } from "../tables/view-table";
import { teamKey } from "../team-key";
import { type Block, findBlocks } from "./find-blocks";
import type { PickGatherer } from "./gather-picks";
import { guessRoles } from "./guess-roles";
import { hasScore } from "./notations";
import { pickColumnOf } from "./pick-columns";
import type { PickRole } from "./picks-reading";
import { MAX_COLUMNS, profileColumns } from "./profile-columns";
import { type Context, readBlock, textOf } from "./read-block";

/** How the names of sheets that are nobody's start. */
const NOBODYS_SHEET =
  /^(?:$|(?:sheet|hoja|full|tabla|taula|table) ?\d*$|result|real(?:es|s)?$|actual|of+icial|calendar|fixture|schedule|matches|parti(?:t|do)s|clas+ifica|standings|ranking|resum|summary|plantilla|template|master|dat(?:a|os)$|dades|pronostic|predic|picks|porra|quiniela|(?:form )?respo|respuestas)/;
const OWNER_IN_NAME = /^(?:pron[oòó]stico?s?|predictions|picks|porra|quiniela)(?: del? | d'| of | - | )/i;
const NAMING: readonly PickRole[] = ["name", "firstName", "playerPicks"];
const FEW_PROBLEMS = 5;

/** Reads each sheet by the layouts that the organiser gave, or else by a guess, and says what became of it. */
export function readSheets(
  sheets: readonly Table[],
  answers: TableAnswers,
  gatherer: PickGatherer,
): Account<PickRole> {
  const views = new Map<string, TableView<PickRole>>();
  const titles = new Set<string>();
  const filled = sheets.filter(({ rows, isHidden }) => isHidden || rows.length > 0);

  function read(block: Block, sheet: string, context: Context): void {
    const top: Row = { line: block.line, cells: block.header.map(({ title }) => title) };
    const isBare = block.isGuess && top.cells.some(hasScore);
    const key = isBare ? `bare:picks${top.cells.length}` : headerKey("picks", top.cells);
    const answer = answers.layouts?.[key] as Layout<PickRole> | undefined;
    const hasHeader = answer?.hasHeader ?? !isBare;
    const own = hasHeader ? block : { ...block, header: [], rows: [top, ...block.rows] };
    const guess = guessRoles(
      profileColumns(own.header, own.rows, gatherer.shape),
      gatherer.shape,
      !!context.owner,
    );
    const roles = guess.roles.map((role, index) => (answer ? (answer.roles[index] ?? null) : role));

    const before = gatherer.tally();
    context.round = block.round || context.round;
    readBlock(own, roles, context, gatherer);
    const after = gatherer.tally();
    const [picks, problems] = [after.picks - before.picks, after.problems - before.problems];
    // A lone sheet of fixtures and results looks the same as one player's.
    const isLone = filled.length === 1 && !roles.some((role) => role && NAMING.includes(role));
    // Many problems are one wrong guess, and not the rows' fault.
    const isDoubtful =
      problems > Math.max(picks, FEW_PROBLEMS) ||
      (picks > 0 && (guess.isUnsure || isLone || !!block.isGuess));
    if (!views.get(key)?.isUnsure && (isDoubtful || !views.has(key))) {
      views.set(
        key,
        viewTable([top, ...block.rows], { key, sheet, roles, hasHeader, isUnsure: isDoubtful && !answer }),
      );
    }
  }

  const uses = filled.map(({ name, rows, isHidden }): SheetUse => {
    if (isHidden) return { name, use: "hidden" };
    if (answers.sheets?.[name] === false) return { name, use: "declined" };
    // Text copied from a chat may come fenced.
    const found = findBlocks(rows.filter(({ cells }) => !cells[0]?.startsWith("```")));
    const round = [...found.titles.map(textOf).reverse(), name].find(isRoundLabel) ?? "";
    const owner = ownerIn(found.titles) ?? (answers.sheets?.[name] ? name : ownerOf(name));
    for (const title of found.titles.map(textOf)) if (title !== round) titles.add(title.slice(0, 100));

    const sheet = filled.length > 1 ? name : "";
    const { picks } = gatherer.tally();
    gatherer.enter(sheet);
    const context = { round, owner };
    for (const block of found.blocks) read(block, sheet, context);
    return { name, use: gatherer.tally().picks > picks ? "read" : "unread" };
  });

  const isWide = filled.some(({ rows }) => rows.some(({ cells }) => cells.slice(MAX_COLUMNS).some(Boolean)));
  return {
    tables: [...views.values()],
    sheets: uses.length > 1 ? uses : [],
    titles: [...titles],
    ...(isWide && { lastColumn: MAX_COLUMNS }),
  };
}

/** The player that a row above the header names, as in `Nombre: Ana`. */
function ownerIn(titles: readonly Row[]): string | undefined {
  const pairs = titles.map(({ cells }) => cells.flatMap((cell) => cell.split(/: ?/)).filter(Boolean));
  return pairs.find(([label = "", name]) => name && pickColumnOf(label) === "name")?.[1];
}

function ownerOf(sheet: string): string | undefined {
  const name = sheet.replace(OWNER_IN_NAME, "");
  return isRoundLabel(name) || NOBODYS_SHEET.test(teamKey(name)) || /\d{4}/.test(name) ? undefined : name;
}
