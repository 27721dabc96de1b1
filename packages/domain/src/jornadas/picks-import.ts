import type { PickMode } from "../game";
import { isObject } from "../is-object";
import { LIMITS } from "../limits";
import { Refusal } from "../refusal";

type ImportedPlayer = { readonly id: string } | { readonly firstName: string; readonly lastName?: string };

/** The body of `POST /api/quiniela/picks-import`. */
export interface PicksImport {
  /** Each is a member, or the name of one to create. */
  readonly players: readonly ImportedPlayer[];
  /** As on a sheet: per match id, one cell per player with commas between, such as `2-1,,0-0` or `1,,X`. */
  readonly picks: Readonly<Record<string, string>>;
}

/** The reply of `GET /api/quiniela/picks-import`. */
export interface PickedJornadas {
  readonly pickedIds: readonly string[];
}

const CELLS = { score: /^(?:\d\d?-\d\d?)?(?:,(?:\d\d?-\d\d?)?)*$/, outcome: /^[1X2]?(?:,[1X2]?)*$/ };

/** Checks the shape of an import. Names are checked as their members are created. */
export function parsePicksImport({ players, picks }: Record<string, unknown>, pick: PickMode): PicksImport {
  if (!Array.isArray(players) || !players.every(isObject) || !isObject(picks))
    throw new Refusal("invalid_body");
  if (players.length > LIMITS.members) throw new Refusal("pool_full", { limit: LIMITS.members });
  const ids = players.flatMap((player) => ("id" in player ? [player.id] : []));
  if (new Set(ids).size < ids.length) throw new Refusal("invalid_body", { field: "players" });

  const lines = Object.values(picks);
  if (lines.length === 0) throw new Refusal("invalid_body", { field: "picks" });
  lines.forEach((line, index) => {
    if (typeof line !== "string" || !CELLS[pick].test(line) || line.split(",").length !== players.length) {
      throw new Refusal("invalid_score", { match: index + 1, limit: LIMITS.goals });
    }
  });
  return { players, picks } as unknown as PicksImport;
}
