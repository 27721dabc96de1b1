import { statSync } from "node:fs";

/** Gives what `read` makes of a file, which it does again only once the file has changed, come or gone. */
export function followFile<T>(path: string, read: () => T): () => T {
  let last: { readonly stamp: string; readonly value: T } | undefined;
  return () => {
    const stats = statSync(path, { throwIfNoEntry: false });
    const stamp = `${stats?.ctimeMs} ${stats?.size}`;
    if (last?.stamp !== stamp) last = { stamp, value: read() };
    return last.value;
  };
}
