import type { PoolPlayer } from "@quiniela/domain";
import { formatPick } from "@quiniela/game-ui";
import type { PickSource } from "@quiniela/scoring-engine";
import type { PickLine } from "../scored/pick-line";

export interface Picker {
  readonly player: PoolPlayer;
  readonly source?: PickSource;
}

/** The players who said the same of a match. Those with the joker on it are a group of their own. */
export interface PickGroup {
  readonly key: string;
  readonly line: PickLine;
  readonly pickers: readonly Picker[];
}

/** The best paid first, then the largest, and those with no pick last. Within a group, `myId` comes first. */
export function groupPicks(lines: readonly (readonly [PoolPlayer, PickLine])[], myId: string): PickGroup[] {
  const groups = new Map<string, PickGroup & { pickers: Picker[] }>();
  for (const [player, line] of lines) {
    const key = line.pick ? `${formatPick(line.pick)}${line.hasJoker ? "*" : ""}` : "";
    const group = groups.get(key) ?? { key, line, pickers: [] };
    groups.set(key, group);
    group.pickers[player.id === myId ? "unshift" : "push"]({ player, source: line.source });
  }
  const worth = ({ line }: PickGroup) => (line.pick ? (line.award?.points ?? 0) : -1);
  return [...groups.values()].sort(
    (a, b) => worth(b) - worth(a) || b.pickers.length - a.pickers.length || (a.key < b.key ? -1 : 1),
  );
}
