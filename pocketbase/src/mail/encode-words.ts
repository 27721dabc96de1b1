/** An encoded word has at most 75 characters, which is room for this many of four bytes each. */
const WORD = /[\s\S]{1,11}/gu;

/**
 * A name for a mail's header, by RFC 2047. PocketBase's mailer writes an ASCII name as it is, where a comma
 * or a bracket would start another address.
 */
export function encodeWords(name: string): string {
  if (/^[\w ]*$/.test(name)) return name;
  const words = Array.from(name.match(WORD) ?? [], (word) => Buffer.from(word, "utf8").toString("base64"));
  return words.map((word) => `=?UTF-8?B?${word}?=`).join(" ");
}
