import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isObject } from "@quiniela/domain";
import { REMOTE_KEYS, type RemoteRegistry } from "@quiniela/site";
import { followFile } from "./follow-file";

const PATH = /^\/[^\s/\\]\S*$/;
/** Only such a host as a Content-Security-Policy can name. */
const FULL_URL = /^(https?:\/\/[a-z\d-]+(?:\.[a-z\d-]+)*(?::\d+)?)\/\S*$/i;

export const BUILT_IN_REMOTES = Object.fromEntries(
  REMOTE_KEYS.map((key) => [key, `/remotes/${key}/mf-manifest.json`]),
) as RemoteRegistry;

/** Tells where each remote is now. The operator's `remotes.json` moves them, and one with a mistake moves none. */
export function followRemotes(data: string): () => RemoteRegistry {
  const file = join(data, "remotes.json");
  return followFile(file, () => {
    try {
      return { ...BUILT_IN_REMOTES, ...(existsSync(file) && parseMoves(readFileSync(file, "utf8"))) };
    } catch (error) {
      console.error(`${file} is ignored, and the built-in remotes serve: ${(error as Error).message}`);
      return BUILT_IN_REMOTES;
    }
  });
}

/** The origin of a remote's address. A path on the pool itself has none. */
export function originOf(address: string): string | undefined {
  return FULL_URL.exec(address)?.[1];
}

function parseMoves(text: string): Partial<RemoteRegistry> {
  let moves: unknown;
  try {
    // Trimming also drops the byte order mark that some editors write.
    moves = JSON.parse(text.trim());
  } catch {
    throw new Error("it is not valid JSON.");
  }
  if (!isObject(moves)) throw new Error("it must be an object of addresses by remote.");
  for (const [key, address] of Object.entries(moves)) {
    if (!REMOTE_KEYS.some((known) => known === key)) {
      throw new Error(`${JSON.stringify(key)} is not one of ${REMOTE_KEYS.join(", ")}.`);
    }
    if (typeof address !== "string" || !(PATH.test(address) || originOf(address))) {
      throw new Error(`"${key}" must be an http(s) URL or an absolute path.`);
    }
  }
  return moves;
}
