import type { Layout, TableView } from "../account";
import type { Row } from "../rows/table";
import { teamKey } from "../team-key";

const SHOWN_ROWS = 5;
const SHOWN_LENGTH = 60;

/** The key of a `kind` of table by its headers, whatever their case, accents or punctuation. It is their FNV-1a hash. */
export function headerKey(kind: string, titles: readonly string[]): string {
  const text = titles.map(teamKey).join("\t").trimEnd();
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text))
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  return `${kind}:${hash.toString(36)}`;
}

/** A table as the organiser is shown it. `rows` start at its header, if it has one. */
export function viewTable<Role extends string>(
  rows: readonly Row[],
  view: Layout<Role> & Pick<TableView, "key" | "sheet" | "isUnsure">,
): TableView<Role> {
  const shown = rows.slice(0, SHOWN_ROWS);
  // A column that starts further down is shown by the first row that fills it.
  for (const index of view.roles.keys()) {
    const fills = ({ cells }: Row) => Boolean(cells[index]);
    const later = shown.some(fills) ? undefined : rows.find(fills);
    if (later) shown.push(later);
  }
  return {
    ...view,
    rows: shown.map(({ cells }) => view.roles.map((_, index) => cells[index]?.slice(0, SHOWN_LENGTH) ?? "")),
  };
}
