import { tidy, withoutEmoji } from "../plain-text";
import { isRoundLabel } from "../rounds/parse-round";
import type { Row } from "../rows/table";
import type { Block } from "./find-blocks";
import type { PickGatherer } from "./gather-picks";
import { isFigure } from "./header";
import { inOrderSent } from "./in-order-sent";
import { NOBODY } from "./pick-columns";
import { NO_PICK, type PickRole, type Teams, type WrittenMatch } from "./picks-reading";
import { teamsIn } from "./teams-in";

type Roles = readonly (PickRole | null)[];

/** What holds for a sheet's rows until one of them says otherwise. */
export interface Context {
  round: string;
  /** Whose sheet it is. */
  readonly owner?: string;
}

const NO = /^(?:-|0|no?|false?|falso)?$/i;
const HOLD_PICKS: Roles = ["pick", "goalsA", "playerPicks", "matchPicks"];

/** Reads a block by its columns' roles. A pick's player and match each come from its row or from its column's title. */
export function readBlock(
  { header, line, rows }: Block,
  roles: Roles,
  context: Context,
  gatherer: PickGatherer,
): void {
  const cellOf = ({ cells }: Row, role: PickRole) => cells[roles.indexOf(role)] ?? "";
  const has = (role: PickRole) => roles.includes(role);
  const isNamed = has("name") || has("firstName");
  const listsMatches = has("match") || (has("teamA") && has("teamB"));
  const isForm = has("matchPicks") || has("sentAt");

  const columns = roles.flatMap((role, index) => {
    if (!HOLD_PICKS.includes(role)) return [];
    const title = header[index]?.title ?? "";
    const player = role === "playerPicks" ? gatherer.player(line, title) : undefined;
    const teams = role === "matchPicks" ? teamsIn(title) : undefined;
    if (role === "matchPicks" && !teams) gatherer.problem(line, "unreadable_match", title);
    const hasPlayer = role === "playerPicks" ? player !== undefined : isNamed || context.owner;
    const hasMatch = role === "matchPicks" ? teams : listsMatches;
    return hasPlayer && hasMatch ? [{ player, teams, textIn: textReader(roles, index) }] : [];
  });
  if (columns.length === 0) return;

  function playerIn(row: Row): number | undefined {
    if (!isNamed) return gatherer.player(row.line, context.owner ?? "");
    const name = cellOf(row, has("firstName") ? "firstName" : "name");
    if (has("lastName")) return gatherer.player(row.line, name, cellOf(row, "lastName"));
    if (!NOBODY.test(name)) return gatherer.player(row.line, name);
    gatherer.notice(row.line, "unused_line", textOf(row));
    return undefined;
  }
  const teamsOf = teamsReader();

  for (const row of has("sentAt") ? inOrderSent(rows, roles.indexOf("sentAt")) : rows) {
    const [first = "", second] = row.cells.filter(Boolean);
    // A merged cell names its jornada only on the first of its rows.
    context.round = cellOf(row, "round") || (!second && isRoundLabel(first) ? first : context.round);
    if (!second && first === context.round) continue;

    const texts = columns.map(({ textIn }) => textIn(row));
    const own = listsMatches
      ? teamsOf(cellOf(row, "teamA"), cellOf(row, "teamB"), cellOf(row, "match"))
      : undefined;
    const isIdle = texts.every((text) => NO_PICK.test(text));
    if (listsMatches && !own && !(isIdle && isNamed && second)) {
      const isLoss = texts.some((text) => isFigure(text) && !/^\d+$/.test(text));
      if (isLoss) gatherer.problem(row.line, "unreadable_match", textOf(row));
      else gatherer.notice(row.line, "unused_line", textOf(row));
      continue;
    }
    const rowPlayer = columns.some(({ player }) => player === undefined) ? playerIn(row) : undefined;
    if (isIdle && isNamed && listsMatches && rowPlayer !== undefined) gatherer.idle.add(rowPlayer);
    for (const [index, { player = rowPlayer, teams = own }] of columns.entries()) {
      if (player === undefined || !teams) continue;
      const match: WrittenMatch = { ...teams, round: context.round, line: own ? row.line : line };
      const hasJoker = !NO.test(cellOf(row, "joker"));
      gatherer.pick(row.line, player, match, texts[index] ?? "", { hasJoker, replaces: isForm });
    }
  }
}

/** Away goals go with the pick to their left, or with the column of home goals wherever it is. */
function textReader(roles: Roles, index: number): (row: Row) => string {
  const next = roles.findIndex((role, at) => at > index && (role === "goalsB" || HOLD_PICKS.includes(role)));
  const away = roles[next] === "goalsB" ? next : roles[index] === "goalsA" ? roles.indexOf("goalsB") : -1;
  const goals = (cell = "") => cell.replace(/[.,]0+$/, "");
  return ({ cells }) => {
    const own = cells[index] ?? "";
    return away === -1 || /\D/.test(goals(own)) ? own : `${goals(own)}-${goals(cells[away])}`;
  };
}

/** A long list names few matches many times. */
function teamsReader(): (home: string, away: string, both: string) => Teams | undefined {
  const known = new Map<string, Teams | undefined>();
  const name = (text: string) => withoutEmoji(tidy(text));
  return (home, away, both) => {
    const key = `${home}\t${away}\t${both}`;
    if (!known.has(key))
      known.set(key, home && away ? { teamA: name(home), teamB: name(away) } : teamsIn(both));
    return known.get(key);
  };
}

export function textOf({ cells }: Row): string {
  return cells.filter(Boolean).join(", ");
}
