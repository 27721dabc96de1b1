import { foldName } from "@quiniela/scoring-engine";
import type { Grouping } from "@quiniela/scoring-engine/incremental";
import { LIMITS } from "../limits";
import type { Member } from "../members/member";
import { parseShortName } from "../parse-name";
import { visibleIn } from "../without-invisibles";
import type { TableQuery } from "./table-query";

/** The body of `PATCH /api/quiniela/groups`. An empty `group` takes those members out of theirs. */
export interface GroupChange {
  readonly group: string;
  readonly memberIds: readonly string[];
}

/** By player id, of those who are in one. */
export type PlayerGroups = Readonly<Record<string, string>>;

/** A group's name, or empty for none. */
export function parseGroup(value: unknown): string {
  return parseShortName(value, "group", LIMITS.nameLength);
}

/** The same for two names that mean one group: it leaves out case, accents and stray spaces. */
export function groupKey(name: string): string {
  return foldName(visibleIn(name)).replace(/\s+/g, " ");
}

/** The group that a name means, as it is spelt among `names`. */
export function findGroup(names: readonly string[], name: string): string | undefined {
  const key = groupKey(name);
  return names.find((known) => groupKey(known) === key);
}

export function groupsByPlayer(members: readonly Member[]): PlayerGroups {
  const groups: Record<string, string> = {};
  for (const { id, group, isViewer } of members) if (group && !isViewer) groups[id] = group;
  return groups;
}

/** Each group that has a player, once, by name. */
export function groupNames(groups: PlayerGroups): string[] {
  return [...new Set(Object.values(groups))].sort((a, b) => (foldName(a) < foldName(b) ? -1 : 1));
}

/** What the engine needs to rank as a query asks. Its `group` is empty if the query names one that has no player. */
export function groupingOf(groups: PlayerGroups, { group, by }: TableQuery): Grouping {
  return { groups, by, group: group && (findGroup([...new Set(Object.values(groups))], group) ?? "") };
}
