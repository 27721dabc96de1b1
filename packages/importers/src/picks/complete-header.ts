import { isRoundLabel } from "../rounds/parse-round";
import type { Row } from "../rows/read-rows";
import { pickColumnOf, teamsIn } from "./pick-columns";

/**
 * A header often gives only the players, as in `Jornada 2, Pau, Ana`. This fills in the titles over the matches,
 * from the header `above` or from what the `next` row holds. Any other row is returned as it is.
 */
export function completeHeader(row: Row, above?: Row, next?: Row): Row {
  const isOpen = (cell = "") => cell === "" || isRoundLabel(cell);
  const names = row.cells.filter((cell) => !isOpen(cell));
  if (!isOpen(row.cells[0]) || !names.every((name) => /^\p{L}/u.test(name) && !teamsIn(name))) return row;

  // Without a jornada or a player that is known, it may be a row of notes.
  const isHeader = row.cells.some(isRoundLabel) || names.some((name) => above?.cells.includes(name));
  const titles = above ? (isHeader ? above.cells : []) : teamsIn(next?.cells[0] ?? "") ? ["Match"] : [];
  const cells = row.cells.map((cell, index) => {
    const title = titles[index] ?? "";
    return isOpen(cell) && pickColumnOf(title) ? title : cell;
  });
  return names.length > 0 ? { ...row, cells } : row;
}
