/** UTF-8's byte-order mark, read as Windows-1252. */
const MISREAD_MARK = "ï»¿";

/**
 * A spreadsheet that opened a UTF-8 file as Windows-1252 saves its mark as three letters, and each accent as two.
 * Given the file's `first` text, this returns what puts any of its texts right.
 */
export function menderFor(first: string): (text: string) => string {
  if (!first.replace(/^"/, "").startsWith(MISREAD_MARK)) return (text) => text;
  const letters = new TextDecoder("windows-1252").decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  const decoder = new TextDecoder();
  const mend = (run: string) => decoder.decode(Uint8Array.from(run, (letter) => letters.indexOf(letter)));
  // What was typed there afterwards is right as it is.
  return (text) => text.replace(/[^ -~\t\r\n]+/g, (run) => (mend(run).includes("\ufffd") ? run : mend(run)));
}
