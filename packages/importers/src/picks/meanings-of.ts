import { createNameFinder, fullName, nameKey, type PoolPlayer } from "@quiniela/domain";
import type { PicksReading } from "./picks-reading";

type Person = Pick<PoolPlayer, "id" | "fullName" | "sharedName">;

/**
 * Whom each of a file's names means, and the indexes of those that only a viewer has. Choices come first and whole
 * names next, so that `Ana` never takes the place of `Ana Puig`.
 */
export function meaningsOf(
  { players: written, idle, matches }: PicksReading,
  players: readonly Person[],
  watchers: readonly Person[],
  choices: Readonly<Record<string, string>> = {},
): { meanings: string[]; viewers: Set<number> } {
  const find = createNameFinder([...players, ...watchers]);
  const chosen = new Map(Object.entries(choices));
  const claims = written.map((player, index) => {
    const name = fullName(player);
    const found = find(name);
    const isWhole = found.some((candidate) => nameKey(candidate.fullName) === nameKey(name));
    return { index, found, choice: chosen.get(name), strength: chosen.has(name) ? 2 : Number(isWhole) };
  });

  const meanings: string[] = [];
  const [taken, viewers] = [new Set<string>(), new Set<number>()];
  for (const { index, found, choice } of claims.sort((a, b) => b.strength - a.strength)) {
    const free = found.filter(({ id }) => !taken.has(id));
    if (free.length > 0 && free.every((person) => watchers.includes(person))) viewers.add(index);
    // A title with no pick under it is more likely a column of notes than a person.
    const stranger = idle.has(index) || matches.some(({ picks }) => picks.has(index)) ? "new" : "skip";
    const guess = viewers.has(index) ? "skip" : free.length > 1 ? "" : (free[0]?.id ?? stranger);
    const meaning = choice ?? guess;
    meanings[index] = taken.has(meaning) ? "" : meaning;
    if (meaning !== "new" && meaning !== "skip") taken.add(meaning);
  }
  return { meanings, viewers };
}
