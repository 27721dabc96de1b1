const HEADING = "This software holds work of others, under these licences.";
const RULE = `\n\n${"=".repeat(100)}\n\n`;

/** The text of a `LICENSES.txt`, with each notice once. */
export function noticesText(notices: readonly string[]): string {
  return `${[HEADING, ...new Set([...notices].sort())].join(RULE)}\n`;
}

export function noticesIn(text: string): string[] {
  return text.trimEnd().split(RULE).slice(1);
}
