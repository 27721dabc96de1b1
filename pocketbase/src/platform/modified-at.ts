/** When a file last changed, if it exists. */
export function modifiedAt(path: string): string | undefined {
  try {
    return $os.stat(path).modTime().string();
  } catch {
    return undefined;
  }
}
