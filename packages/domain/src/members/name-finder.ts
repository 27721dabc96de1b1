import { foldName } from "@quiniela/scoring-engine";
import { visibleIn } from "../parse-name";

/** A person's name without case, accents or the punctuation that people add or drop. */
export function nameKey(name: string): string {
  const folded = foldName(name.normalize("NFKC")).replace(/’/g, "'");
  return folded.replace(/[\s.,;:"–-]+/g, " ").trim() || folded;
}

/** The same for two names that nobody would tell apart in a table. */
export function readingOf(name: string): string {
  return nameKey(visibleIn(name));
}

/**
 * Returns a function that finds whom a written name may mean: those with exactly that full name or,
 * failing that, those whose name starts so, as `Jordi` and `Jordi P.` do for Jordi Puig.
 */
export function createNameFinder<Person extends { readonly fullName: string }>(
  people: readonly Person[],
): (name: string) => Person[] {
  const byFirstWord = new Map<string, { key: string; person: Person }[]>();
  for (const person of people) {
    const key = nameKey(person.fullName);
    const namesakes = byFirstWord.get(firstWord(key)) ?? [];
    byFirstWord.set(firstWord(key), namesakes);
    namesakes.push({ key, person });
  }

  return (name) => {
    const wanted = nameKey(name);
    const isCutShort = name.trim().endsWith(".") || / .$/.test(wanted);
    const namesakes = byFirstWord.get(firstWord(wanted)) ?? [];
    const exact = namesakes.filter(({ key }) => key === wanted);
    const found =
      exact.length > 0
        ? exact
        : namesakes.filter(({ key }) => key.startsWith(isCutShort ? wanted : `${wanted} `));
    return found.map(({ person }) => person);
  };
}

function firstWord(key: string): string {
  return key.split(" ", 1).join();
}
