/** Long enough for any browser to have started reading the file. */
const KEEP_MS = 60_000;

/** Has the browser download a file that was made in the page. */
export function saveFile(content: Blob, name: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
