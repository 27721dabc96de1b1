/** Breaks a text into lines that fit, between words where it can and else between letters. */
export function wrapText(text: string, fits: (line: string) => boolean): string[] {
  const pieces = text.split(/(?<= )/).flatMap((word) => (fits(word.trim()) ? word : lettersOf(word)));
  const lines: string[] = [];
  let line = "";
  for (const piece of pieces) {
    if (line && !fits((line + piece).trim())) {
      lines.push(line.trim());
      line = "";
    }
    line += piece;
  }
  return [...lines, line.trim()];
}

function lettersOf(word: string): string[] {
  return Array.from(new Intl.Segmenter().segment(word), ({ segment }) => segment);
}
