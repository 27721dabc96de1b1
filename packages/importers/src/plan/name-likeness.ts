import { teamKey } from "../team-key";

/** Words that say what kind of club it is, and not which. */
const COMMON = /^(?:[a-z]{1,2}|afc|rcd|ssc|club|clube|del|\d+)$/;

const CLUB_KINDS = /\b(?:[acfs]c|[afs]k|c[adf]|[su]d|as|ue|ce|afc|rcd?|ssc|clube?|de|futbol|football)\b/g;

/** Whether one name is the other with `FC` or the like. `Barcelona SC` is not `FC Barcelona`, nor is `Barcelona B`. */
export function isSameName(a: string, b: string): boolean {
  const bare = (name: string) => teamKey(teamKey(name).replace(CLUB_KINDS, ""));
  return bare(a) === teamKey(b) || bare(b) === teamKey(a);
}

/** From 0 to 1: how much of the shorter name is in the longer, as words, their starts or their initials. */
export function nameLikeness(a: string, b: string): number {
  const [short = [], long = []] = [wordsOf(a), wordsOf(b)].sort((x, y) => x.length - y.length);
  const initials = long.map((word) => word[0]).join("");
  const found = short.map((word) =>
    word === initials ? 0.9 : Math.max(...long.map((other) => wordLikeness(word, other))),
  );
  // Of two names that hold "Milan", the one with less else in it is the likelier.
  const leftOver = (long.length - short.length) * 0.02;
  return Math.max(0, found.reduce((sum, likeness) => sum + likeness) / short.length - leftOver);
}

function wordsOf(name: string): string[] {
  const words = teamKey(name).split(" ");
  const telling = words.filter((word) => !COMMON.test(word));
  return telling.length > 0 ? telling : words;
}

function wordLikeness(a: string, b: string): number {
  if (a === b) return 1;
  let shared = 0;
  while (shared < a.length && a[shared] === b[shared]) shared++;
  if (shared >= 3 && shared === Math.min(a.length, b.length)) return 0.9;
  return shared >= 4 ? 0.7 : 0;
}
