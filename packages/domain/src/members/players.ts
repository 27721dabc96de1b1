import { foldName, type Player } from "@quiniela/scoring-engine";
import { fullName, type Member } from "./member";

/** A member who plays. `name` is as short as it can be while telling them from the other players. */
export interface PoolPlayer extends Player {
  readonly fullName: string;
}

/** The members who are not viewers, in the order given, each with a display name. */
export function playersOf(members: readonly Member[]): PoolPlayer[] {
  const playing = members.filter((member) => !member.isViewer);
  const namesakes = new Map<string, Member[]>();
  for (const member of playing) {
    const key = foldName(member.firstName);
    const group = namesakes.get(key) ?? [];
    namesakes.set(key, group);
    group.push(member);
  }

  const names = new Map<Member, string>();
  for (const group of namesakes.values()) {
    if (group.length > 1) tellApart(group, names);
  }
  return playing.map((member) => ({
    id: member.id,
    name: names.get(member) ?? member.firstName,
    fullName: fullName(member),
  }));
}

/** In surname order, only a member's two neighbours can share the longest start with them. */
function tellApart(namesakes: readonly Member[], names: Map<Member, string>): void {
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
