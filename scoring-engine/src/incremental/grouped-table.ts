import { foldName } from "../fold-name";
import { type Entry, type StandingsRow, tableOf } from "../standings";

/** One group among the others. Its `id` is its name, and `score` its players' mean, to one decimal. */
export interface GroupRow extends Pick<StandingsRow, "id" | "rank" | "name" | "score"> {
  /** How many players it has. */
  readonly members: number;
}

export type AnyRow = StandingsRow | GroupRow;

/** Whom a table ranks. With neither `group` nor `by`, it is every player. */
export interface Grouping {
  /** By player id, of those who are in one. */
  readonly groups?: Readonly<Record<string, string>>;
  /** Keeps only this group's players. */
  readonly group?: string;
  /** Ranks groups in place of players. */
  readonly by?: "group";
}

/** It takes the sums of the whole pool, so a rule or tie-break that looks at the pool gives the same in every table. */
export function groupedTable(everyone: readonly Entry[], { groups = {}, group, by }: Grouping): AnyRow[] {
  const entries = group === undefined ? everyone : everyone.filter(({ id }) => groups[id] === group);
  return by ? rankGroups(entries, groups) : tableOf(entries);
}

/** Groups whose means read the same share a rank, and are listed by name. */
function rankGroups(entries: readonly Entry[], groups: Readonly<Record<string, string>>): GroupRow[] {
  const sums = new Map<string, { name: string; order: string; total: number; members: number }>();
  for (const { id, score } of entries) {
    const name = groups[id];
    if (name === undefined) continue;
    const sum = sums.get(name) ?? { name, order: foldName(name), total: 0, members: 0 };
    sums.set(name, sum);
    sum.total += score;
    sum.members++;
  }

  const sorted = Array.from(sums.values(), ({ name, order, total, members }) => {
    // Adding 0 takes the sign off a -0.
    return { name, order, members, score: Math.round((total * 10) / members) / 10 + 0 };
  }).sort((a, b) => b.score - a.score || (a.order < b.order ? -1 : 1));
  let rank = 1;
  return sorted.map(({ name, score, members }, index) => {
    if (sorted[index - 1]?.score !== score) rank = index + 1;
    return { id: name, rank, name, score, members };
  });
}
