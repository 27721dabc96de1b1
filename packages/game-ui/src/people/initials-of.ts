/** The first letters of a name's first two words that count: `Joan de la Cruz` is JC, and `Pau` is P. */
export function initialsOf(fullName: string): string {
  const [first = "", ...rest] = fullName.normalize().match(/(?<![\p{L}\p{M}\p{N}])[\p{L}\p{N}]/gu) ?? [];
  const second = rest.find((letter) => !/\p{Ll}/u.test(letter)) ?? rest[0] ?? "";
  return (first + second).toUpperCase();
}

/** A hue that stays with a member whatever they are called. */
export function hueOf(id: string): number {
  return Array.from(id).reduce((sum, letter) => ((sum + letter.charCodeAt(0)) * 137) % 359, 0);
}
