import { fullName, type Member } from "./member";
import { readingOf } from "./name-finder";

/** By reading, the items whose names have it. */
export function byReading<Item>(items: readonly Item[], nameOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = readingOf(nameOf(item));
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    group.push(item);
  }
  return groups;
}

/** Of those whose names read alike, all but one get a number. Viewers come last, so that no player's depends on them. */
export function numberEquals<M extends Member>(
  members: readonly M[],
  nameOf: (member: M) => string,
): Map<M, number> {
  const numbers = new Map<M, number>();
  const taken = byReading(members, nameOf);
  taken.forEach((equals, key) => {
    if (equals.length === 1) return;
    equals.sort((a, b) => Number(a.isViewer) - Number(b.isViewer) || (a.id < b.id ? -1 : 1));
    let number = 2;
    for (const member of equals.slice(1)) {
      while (taken.has(`${key} (${number})`)) number++;
      numbers.set(member, number++);
    }
  });
  return numbers;
}

/** The members in the order given, where a second Pau Puig is `Pau Puig (2)`: the same one in every list and file. */
export function numberNamesakes<M extends Member>(members: readonly M[]): M[] {
  const numbers = numberEquals(members, fullName);
  return members.map((member) => {
    const number = numbers.get(member);
    return number ? { ...member, lastName: `${member.lastName} (${number})`.trim() } : member;
  });
}
