import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isObject } from "@quiniela/domain";
import { BUILT_IN_PAGES, type RemoteRegistry } from "@quiniela/site";
import { followFile } from "./follow-file";
import { readRemote, type SiteRemote } from "./read-remote";

const BUILT_IN = BUILT_IN_PAGES.map((page) => ({ ...page, manifest: builtInManifest(page.key) }));

export function builtInManifest(key: string): string {
  return `/remotes/${key}/mf-manifest.json`;
}

export function registryOf(remotes: readonly SiteRemote[]): RemoteRegistry {
  return Object.fromEntries(remotes.map(({ key, manifest }) => [key, manifest]));
}

/** Tells which remotes there are now, in the order of their tabs. The operator's `remotes.json` moves and adds them. */
export function followRemotes(data: string): () => readonly SiteRemote[] {
  const file = join(data, "remotes.json");
  return followFile(file, () => {
    const remotes = new Map<string, SiteRemote>(BUILT_IN.map((remote) => [remote.key, remote]));
    for (const [key, entry] of entriesOf(file)) {
      try {
        remotes.set(key, readRemote(key, entry, [...remotes.values()]));
      } catch (error) {
        console.error(`An entry of ${file} is ignored: ${JSON.stringify(key)} ${(error as Error).message}`);
      }
    }
    return [...remotes.values()];
  });
}

function entriesOf(file: string): [string, unknown][] {
  try {
    // Trimming also drops the byte order mark that some editors write.
    const entries: unknown = existsSync(file) ? JSON.parse(readFileSync(file, "utf8").trim()) : {};
    if (!isObject(entries)) throw new Error("it must be an object of remotes by name.");
    return Object.entries(entries);
  } catch (error) {
    const problem = error instanceof SyntaxError ? "it is not valid JSON." : (error as Error).message;
    console.error(`${file} is ignored, and the built-in remotes serve: ${problem}`);
    return [];
  }
}
