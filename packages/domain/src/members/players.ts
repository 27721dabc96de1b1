import { foldName, type Player } from "@quiniela/scoring-engine";
import { fullName, type Member } from "./member";
import { readingOf } from "./name-finder";
import { byReading, numberEquals, numberNamesakes } from "./namesakes";

/** A member who plays. `name` is their nickname, or else as short as it can be, and is no other player's. */
export interface PoolPlayer extends Player, Pick<Member, "nickname" | "picture"> {
  /** No other player's either, since it may end in a number. */
  readonly fullName: string;
  /** If it does, the name without it. */
  readonly sharedName?: string;
}

type Names = Map<Member, string>;

/** The members who are not viewers, in the order given, each with a display name. */
export function playersOf(members: readonly Member[]): PoolPlayer[] {
  const stored = members.filter(({ isViewer }) => !isViewer);
  const playing = numberNamesakes(stored);
  const names: Names = new Map();
  const nameOf = (member: Member) => names.get(member) ?? member.firstName;
  for (const namesakes of byReading(playing, nameOf).values())
    if (namesakes.length > 1) tellApart(namesakes, names);
  applyNicknames(playing, nameOf, names);
  numberEquals(playing, nameOf).forEach((number, member) => {
    names.set(member, `${nameOf(member)} (${number})`);
  });

  return playing.map((member, index) => {
    const player = { id: member.id, name: nameOf(member), fullName: fullName(member) };
    const { nickname, picture } = member;
    const shown = nickname || picture ? { ...player, nickname, picture } : player;
    return member === stored[index] ? shown : { ...shown, sharedName: fullName(stored[index] as Member) };
  });
}

/** A full name, and the nickname by which tables and charts know its owner. */
export function bothNames({ fullName, nickname }: PoolPlayer): string {
  return nickname ? `${fullName} (${nickname})` : fullName;
}

/** A nickname that reads like another player's own name is followed by its holder's, as in `Ana (Pau)`. */
function applyNicknames(playing: readonly Member[], nameOf: (member: Member) => string, names: Names): void {
  let owners: Map<string, Member[]> | undefined;
  for (const member of playing) {
    const { nickname } = member;
    if (!nickname) continue;
    owners ??= byReading(playing, nameOf);
    const isBorrowed = owners.get(readingOf(nickname))?.some((owner) => owner !== member);
    names.set(member, isBorrowed ? `${nickname} (${nameOf(member)})` : nickname);
  }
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
  // A namesake's number is what tells them apart.
  if (surname.endsWith(")")) return surname;
  const letters = Array.from(surname.normalize("NFC"));
  let end = length;
  while (/[ ('’-]/.test(letters[end - 1] ?? "")) end++;
  // A full stop takes as much room as the one letter that it would stand for.
  return end + 1 >= letters.length ? surname : `${letters.slice(0, end).join("")}.`;
}
