import { foldName, type Player } from "@quiniela/scoring-engine";
import { fullName, type Member } from "./member";
import { readingOf } from "./name-finder";

/** A member who plays. `name` is their nickname, or else as short as it can be, and is no other player's. */
export interface PoolPlayer extends Player, Pick<Member, "nickname" | "picture"> {
  readonly fullName: string;
}

type Names = Map<Member, string>;

/** The members who are not viewers, in the order given, each with a display name. */
export function playersOf(members: readonly Member[]): PoolPlayer[] {
  const names: Names = new Map();
  for (const member of members) if (!member.isViewer) names.set(member, member.firstName);
  for (const namesakes of sharing(names).values()) if (namesakes.length > 1) tellApart(namesakes, names);
  applyNicknames(names);
  numberEquals(names);

  return Array.from(names.keys(), (member) => {
    const player = { id: member.id, name: names.get(member) ?? "", fullName: fullName(member) };
    const { nickname, picture } = member;
    return nickname || picture ? { ...player, nickname, picture } : player;
  });
}

/** A full name, and the nickname by which tables and charts know its owner. */
export function bothNames({ fullName, nickname }: PoolPlayer): string {
  return nickname ? `${fullName} (${nickname})` : fullName;
}

/** By key, the members whose names have it. */
function sharing(names: Names, keyOf = foldName): Map<string, Member[]> {
  const groups = new Map<string, Member[]>();
  names.forEach((name, member) => {
    const key = keyOf(name);
    const group = groups.get(key) ?? [];
    groups.set(key, group);
    group.push(member);
  });
  return groups;
}

/** A nickname that reads like another player's own name is followed by its holder's, as in `Ana (Pau)`. */
function applyNicknames(names: Names): void {
  let owners: Map<string, Member[]> | undefined;
  names.forEach((name, member) => {
    const { nickname } = member;
    if (!nickname) return;
    owners ??= sharing(names, readingOf);
    const isBorrowed = owners.get(readingOf(nickname))?.some((owner) => owner !== member);
    names.set(member, isBorrowed ? `${nickname} (${name})` : nickname);
  });
}

/** Where even the whole name is shared, all but one get a number. */
function numberEquals(names: Names): void {
  const taken = sharing(names);
  taken.forEach((equals, key) => {
    if (equals.length === 1) return;
    let number = 2;
    for (const member of equals.sort((a, b) => (a.id < b.id ? -1 : 1)).slice(1)) {
      while (taken.has(`${key} (${number})`)) number++;
      names.set(member, `${names.get(member)} (${number++})`);
    }
  });
}

/** In surname order, only a member's two neighbours can share the longest start with them. */
function tellApart(namesakes: readonly Member[], names: Names): void {
  const sorted = namesakes
    .map((member) => ({ member, surname: foldName(member.lastName) }))
    .sort((a, b) => Number(a.surname > b.surname) - Number(a.surname < b.surname));

  sorted.forEach(({ member, surname }, index) => {
    const shared = Math.max(
      sharedLetters(surname, sorted[index - 1]?.surname),
      sharedLetters(surname, sorted[index + 1]?.surname),
    );
    names.set(member, fullName({ ...member, lastName: abbreviate(member.lastName, shared + 1) }));
  });
}

function sharedLetters(surname: string, other = ""): number {
  const otherLetters = Array.from(other);
  const letters = Array.from(surname);
  const different = letters.findIndex((letter, index) => letter !== otherLetters[index]);
  return different === -1 ? letters.length : different;
}

function abbreviate(surname: string, length: number): string {
  const letters = Array.from(surname.normalize("NFC"));
  let end = length;
  while (/[ ('’-]/.test(letters[end - 1] ?? "")) end++;
  // A full stop takes as much room as the one letter that it would stand for.
  return end + 1 >= letters.length ? surname : `${letters.slice(0, end).join("")}.`;
}
