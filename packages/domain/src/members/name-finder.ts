import { foldName } from "@quiniela/scoring-engine";
import { visibleIn } from "../without-invisibles";

/** Cyrillic and Greek letters, and the Latin ones that they pass for in either case. */
const LOOKALIKES = "авекмнорстухіјѕαβεζηικμνορτυχ";
const LATIN = "abekmhopctyxijsabezhikmnoptyx";

/** A person's name without case, accents or the punctuation that people add or drop. */
export function nameKey(name: string): string {
  const folded = foldName(name.normalize("NFKC")).replace(/’/g, "'");
  return folded.replace(/[\s.,;:"–-]+/g, " ").trim() || folded;
}

/** The same for two names that nobody would tell apart in a table. */
export function readingOf(name: string): string {
  // Most names are plain, and the server reads every player's.
  const plain = /^([A-Za-zÀ-ÿ]+(?: [A-Za-zÀ-ÿ]+)*)\.?$/.exec(name)?.[1];
  if (plain) return foldName(plain);
  return nameKey(visibleIn(name)).replace(/[α-ј]/g, (letter) => LATIN[LOOKALIKES.indexOf(letter)] ?? letter);
}

/**
 * Returns a function that finds whom a written name may mean: those with exactly that full name or,
 * failing that, those whose name starts so, as `Jordi` and `Jordi P.` do for Jordi Puig. One who is numbered also
 * answers to the name that they share.
 */
export function createNameFinder<Person extends { readonly fullName: string; readonly sharedName?: string }>(
  people: readonly Person[],
): (name: string) => Person[] {
  const byFirstWord = new Map<string, { key: string; person: Person }[]>();
  for (const person of people) {
    const own = { key: nameKey(person.fullName), person };
    const namesakes = byFirstWord.get(firstWord(own.key)) ?? [];
    byFirstWord.set(firstWord(own.key), namesakes);
    namesakes.push(own);
    if (person.sharedName) namesakes.push({ key: nameKey(person.sharedName), person });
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
    return [...new Set(found.map(({ person }) => person))];
  };
}

function firstWord(key: string): string {
  return key.split(" ", 1).join();
}
