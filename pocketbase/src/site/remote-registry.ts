import { isObject, REMOTE_KEYS, type RemoteRegistry } from "@quiniela/domain";
import { modifiedAt } from "../platform/modified-at";
import { replyJson } from "../platform/reply";

const LAST_PROBLEM = "quiniela.remotesProblem";
const PATH = /^\/[^\s/\\]\S*$/;
/** Only such a host as a Content-Security-Policy can name. */
const FULL_URL = /^(https?:\/\/[a-z\d-]+(?:\.[a-z\d-]+)*(?::\d+)?)\/\S*$/i;

export const BUILT_IN_REMOTES = Object.fromEntries(
  REMOTE_KEYS.map((key) => [key, `/remotes/${key}/mf-manifest.json`]),
) as RemoteRegistry;

/** Where each remote is now. The operator's `remotes.json` moves them, and one with a mistake moves none. */
export function remoteRegistry(app: App): RemoteRegistry {
  const file = $filepath.join($os.getenv("QUINIELA_DATA"), "remotes.json");
  try {
    const moved = modifiedAt(file) ? parseMoves(toString($os.readFile(file))) : {};
    app.store().remove(LAST_PROBLEM);
    return { ...BUILT_IN_REMOTES, ...moved };
  } catch (error) {
    const problem = error instanceof Error ? error.message : String(error);
    reportOnce(app, `${file} is ignored, and the built-in remotes serve: ${problem}`);
    return BUILT_IN_REMOTES;
  }
}

export function getRemotes(event: RequestEvent): void {
  replyJson(event, remoteRegistry(event.app));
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

function reportOnce(app: App, line: string): void {
  app.store().setFunc(LAST_PROBLEM, (last) => {
    if (last !== line) console.error(line);
    return line;
  });
}
