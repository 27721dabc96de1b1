/** How many bytes one character takes in UTF-8. */
export function utf8Length(character: string): number {
  return [0, 0x80, 0x800, 0x10000].filter((start) => (character.codePointAt(0) ?? 0) >= start).length;
}
