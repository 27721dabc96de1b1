/** SQLite's words, then the system's. SQLite has its second for a quota, a limit on a file's size or a failing disk. */
const CANNOT_WRITE =
  /database or disk is full|disk I\/O error|attempt to write a readonly database|no space left on device|disk quota exceeded|file too large|read-only file system|input\/output error/;

/** The words by which an error's text tells that the disk cannot be written, if it does. */
export function diskFaultIn(text: string): string | undefined {
  return CANNOT_WRITE.exec(text)?.[0];
}
