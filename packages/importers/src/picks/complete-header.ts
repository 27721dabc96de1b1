import { isRoundLabel } from "../rounds/parse-round";
import type { Row } from "../rows/read-rows";
import { pickColumnOf } from "./pick-columns";
import { teamsIn } from "./teams-in";

/**
 * A header often gives only the players, as in `Jornada 2, Pau, Ana`. This fills in the titles over the matches,
 * from the header `above` or from what the `next` row holds. Any other row is returned as it is.
 */
export function completeHeader(row: Row, above?: Row, next?: Row): Row {
  const isOpen = (cell = "") => cell === "" || isRoundLabel(cell);
  const names = row.cells.filter((cell) => !isOpen(cell));
  const isName = (cell: string) => /^\p{L}/u.test(cell) && !teamsIn(cell);
  if (!isOpen(row.cells[0]) || names.length === 0 || !names.every(isName)) return row;

  const isHeader = above ? listsPlayers(row, names, above) : teamsIn(next?.cells[0] ?? "");
  if (!isHeader) return row;
  const titles = above?.cells ?? ["Match"];
  const cells = row.cells.map((cell, index) => {
    const title = titles[index] ?? "";
    return isOpen(cell) && pickColumnOf(title) ? title : cell;
  });
  return { ...row, cells };
}

/** A note beside a jornada, a sub-header and the name of a round's winner are no new list of players. */
function listsPlayers({ cells }: Row, names: readonly string[], above: Row): boolean {
  const before = above.cells.filter((title) => title && !pickColumnOf(title));
  const own = names.filter((name) => !pickColumnOf(name));
  if (own.length < 2 || new Set(own).size < own.length) return false;
  const known = own.filter((name) => before.includes(name));
  return known.length > 1 || (cells.some(isRoundLabel) && own.length >= before.length);
}
