import { isRoundLabel } from "../rounds/parse-round";
import type { Row } from "../rows/table";
import { hasScore } from "./notations";
import { type PickColumn, pickColumnOf } from "./pick-columns";
import { teamsIn } from "./teams-in";

export interface Heading {
  readonly title: string;
  /** Missing for a title of the sheet's own, such as a player or a match. */
  readonly known?: PickColumn;
}

const HOME = /^(?:l|h|1|gl|local|home|casa|(?:goles|gols) local|home goals)$/i;
const AWAY = /^(?:v|a|2|gv|visit(?:ante?|a)|away|f(?:ue|o)ra|(?:goles|gols) visitante?|away goals)$/i;
const UNDER_AN_OWNER: readonly (PickColumn | undefined)[] = ["pick", "result", "sign", "aside"];

/** Whether a cell is plainly part of a row of data. */
export function isFigure(cell: string): boolean {
  return /^(?:\d+|x)$/i.test(cell) || (cell.length < 12 && hasScore(cell));
}

/** What the cells of a row would name as a header over the rows `below`. */
export function headerOf({ cells }: Row, below: readonly Row[]): Heading[] {
  return cells.map((title, index) => {
    // `AG`, `Ko` and `J` are short for goals, kick-off and jornada, unless they head a column of picks.
    const isInitials =
      /^(?!ft)\p{L}\p{L}?$/iu.test(title) &&
      below.some((row) => /^(?:\d ?[-–:] ?\d|x)$/i.test(row.cells[index] ?? ""));
    return { title, known: isInitials ? undefined : pickColumnOf(title) };
  });
}

/** The header that two rows make, if they do: players or matches over their parts, or home teams over away teams. */
export function stackedHeader(upper: Row, lower: Row, below: readonly Row[]): Heading[] | undefined {
  if (lower.cells.some(hasScore)) return undefined;
  const isOwn = (title = "") => title !== "" && !pickColumnOf(title) && !isRoundLabel(title);
  const hasFigures = (index: number) => below.some(({ cells }) => isFigure(cells[index] ?? ""));
  const namesPlayers = lower.cells.some((cell) => pickColumnOf(cell) === "name");
  const mayBeTeams = !isOwn(lower.cells[0]) && !below.some(({ cells }) => teamsIn(cells[0] ?? ""));
  let [owner, owned] = ["", 0];

  const width = Math.max(upper.cells.length, lower.cells.length);
  const header = Array.from({ length: width }, (_, index): Heading => {
    const [top = "", part = ""] = [upper.cells[index], lower.cells[index]];
    if (top) owner = index > 0 && isOwn(top) && (!namesPlayers || teamsIn(top)) ? top : "";
    const known = pickColumnOf(part);
    const teams = teamsIn(owner);
    const isSide = (side: RegExp, team?: string) => (side.test(part) || part === team) && hasFigures(index);
    if (owner && isSide(AWAY, teams?.teamB)) return { title: `${owner} · ${part}`, known: "goalsB" };
    if (owner && known === "aside") return { title: `${owner} · ${part}`, known };
    if (owner && (isSide(HOME, teams?.teamA) || UNDER_AN_OWNER.includes(known))) {
      owned++;
      return { title: owner };
    }
    if (mayBeTeams && top === owner && isOwn(top) && !teams && isOwn(part) && hasFigures(index)) {
      owned += 0.5;
      return { title: `${top}\n${part}` };
    }
    if (part) owner = "";
    const title = part && !(isRoundLabel(part) && top) ? part : top;
    return { title, known: pickColumnOf(title) };
  });
  return owned >= 1 && !lower.cells.some((cell) => teamsIn(cell)) && !isPlayerRow(lower) ? header : undefined;
}

/** A row of answers may be all signs, such as `1, 2` or `L, V`, but starts with a name or a time. */
function isPlayerRow({ cells }: Row): boolean {
  const [first = ""] = cells;
  const isTitled =
    pickColumnOf(first) || isRoundLabel(first) || cells.some((cell) => pickColumnOf(cell) === "pick");
  return first !== "" && !isTitled;
}
