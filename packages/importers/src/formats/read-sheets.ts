import { teamsIn } from "@quiniela/domain";
import type { Account, SheetUse, TableAnswers } from "../account";
import type { Entry, Listing } from "../dates/listing";
import { groupBy } from "../group-by";
import type { Table } from "../rows/table";
import { pairingKey, teamKey } from "../team-key";
import { MAX_COLUMNS, readSheet, type SheetListing } from "./read-sheet";

/** Reads a file's sheets, and accounts for each. `text` is the whole of a file that is no workbook. */
export function readSheets(
  all: readonly Table[],
  answers: TableAnswers,
  text?: string,
): Listing & { account: Account } {
  const sheets = all
    .filter(({ rows, isHidden }) => isHidden || rows.length > 0)
    .map((table) => ({ table, name: table.name, listing: readSheet(table, answers.layouts, text) }));
  const knownEntries = sheets.flatMap(({ listing }) => (listing.isKnown ? listing.entries : []));
  const knownTeams = new Set(teamsIn([{ matches: knownEntries }]).map(teamKey));
  const isWorkbook = sheets.length > 1;

  const listed = new Set<string>();
  function useOf({ name, isHidden }: Table, listing: SheetListing): SheetUse["use"] {
    const { entries } = listing;
    const answer = answers.sheets?.[name];
    if (isHidden) return "hidden";
    if (!isWorkbook) return "read";
    if (answer === false) return "declined";
    if (entries.length === 0 || !(answer || isOfMatches(listing, knownTeams))) return "unread";
    if (!answer && entries.every((entry) => listed.has(keyOf(entry)))) return "repeated";
    for (const entry of entries) listed.add(keyOf(entry));
    return "read";
  }
  const used = sheets.map((sheet) => ({ ...sheet, use: useOf(sheet.table, sheet.listing) }));
  const read = used.filter(({ use }) => use === "read");
  const placed = <T>(items: readonly T[], sheet: string) =>
    isWorkbook ? items.map((item) => ({ ...item, sheet })) : items;

  const views = [...read, ...used.filter(({ use }) => use !== "read")].flatMap(({ listing, use }) =>
    listing.tables.map((view) => ({
      ...view,
      sheet: isWorkbook ? view.sheet : "",
      isUnsure: view.isUnsure && (use === "read" || read.length === 0),
    })),
  );
  const isWide = read.some(({ table }) =>
    table.rows.some(({ cells }) => cells.slice(MAX_COLUMNS).some(Boolean)),
  );
  return {
    entries: read.flatMap(({ name, listing }) => placed(listing.entries, name)),
    problems: read.flatMap(({ name, listing }) => placed(listing.problems, name)),
    title: read.map(({ listing }) => listing.title).join("\n"),
    account: {
      tables: [...groupBy(views, ({ key }) => key).values()].flatMap(
        (same) => same.find(({ isUnsure }) => isUnsure) ?? same.slice(0, 1),
      ),
      sheets: isWorkbook ? used.map(({ name, use }) => ({ name, use })) : [],
      titles: [...new Set(read.flatMap(({ listing }) => listing.titles))],
      ...(isWide && { lastColumn: MAX_COLUMNS }),
    },
  };
}

/** Two names on a row may as well be a player's. Beside known fixtures it takes their teams, or a kick-off. */
function isOfMatches({ isKnown, entries }: SheetListing, knownTeams: ReadonlySet<string>): boolean {
  if (isKnown) return true;
  const isFixture = ({ teamA, teamB, moment, round, score }: Entry) =>
    (knownTeams.has(teamKey(teamA)) && knownTeams.has(teamKey(teamB))) ||
    (moment?.date && moment.time) ||
    (knownTeams.size === 0 && (round || score || moment));
  return 2 * entries.filter(isFixture).length > entries.length;
}

function keyOf(entry: Entry): string {
  return [pairingKey(entry), entry.round || entry.moment?.text].join("\n");
}
