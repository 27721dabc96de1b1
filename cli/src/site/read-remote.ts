import { isObject, LANGUAGES } from "@quiniela/domain";
import { isWithin, LINK_PATHS, type RemotePage, SHELL_PATHS } from "@quiniela/site";

export interface SiteRemote extends RemotePage {
  /** The address of its `mf-manifest.json`. */
  readonly manifest: string;
}

const KEY = /^[a-z][\w-]*$/i;
const OWN_FILE = /^\/[^\s/\\]\S*$/;
/** Only such a host as a Content-Security-Policy can name. */
const FULL_URL = /^(https?:\/\/[a-z\d-]+(?:\.[a-z\d-]+)*(?::\d+)?)\/\S*$/i;
const PAGE_PATH = /^(\/[a-z\d][a-z\d_-]*)+$/;
const SVG_PATH = /^m[\d\s.,+\-achlmqstvz]{1,2000}$/i;
const LABEL_LENGTH = 30;

const FOUR_SQUARES = "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z";

const PORTAL_PATHS = [
  ...Object.values(SHELL_PATHS),
  ...Object.values(LINK_PATHS),
  "/api",
  "/embed",
  "/flags",
  "/remotes",
];

/** The origin of a remote's address. A path on the pool itself has none. */
export function originOf(address: string): string | undefined {
  return FULL_URL.exec(address)?.[1];
}

/** Reads one entry of `remotes.json`, or throws what is wrong. A built-in remote keeps what its entry leaves out. */
export function readRemote(key: string, entry: unknown, remotes: readonly SiteRemote[]): SiteRemote {
  const builtIn = remotes.find((remote) => remote.key === key);
  if (!builtIn && !isObject(entry)) {
    const keys = remotes.map((remote) => remote.key).join(", ");
    throw new Error(`is not one of ${keys}. A new remote takes { "manifest", "path", "labels" }.`);
  }
  if (!KEY.test(key)) throw new Error("must be named with a letter, and then letters, digits, - or _.");

  const given = isObject(entry) ? entry : { manifest: entry };
  const fields: Record<string, unknown> = { icon: FOUR_SQUARES, ...builtIn, ...given };
  const { manifest, path, labels, icon, adminOnly, pastSeasons, key: _key, ...others } = fields;
  const [unknown] = Object.keys(others);
  if (unknown) throw new Error(`has ${JSON.stringify(unknown)}, which is no setting of a remote.`);
  if (typeof manifest !== "string" || !(OWN_FILE.test(manifest) || originOf(manifest))) {
    const where = isObject(entry) ? 'must have as its "manifest"' : "must be";
    throw new Error(`${where} an http(s) URL or an absolute path.`);
  }
  if (typeof icon !== "string" || !SVG_PATH.test(icon)) {
    throw new Error('must have as its "icon" the data of an SVG path, such as "M4 12h16".');
  }
  const remote = {
    key,
    manifest,
    path: builtIn && path === builtIn.path ? builtIn.path : readFreePath(path, remotes),
    labels: readLabels(labels),
    icon,
    adminOnly: readFlag("adminOnly", adminOnly),
    pastSeasons: readFlag("pastSeasons", pastSeasons),
  };
  // Mail and the other remotes link to a built-in one, and rely on who may open it.
  const fixed = ["path", "adminOnly", "pastSeasons"] as const;
  const changed = builtIn && fixed.find((name) => remote[name] !== builtIn[name]);
  if (changed) throw new Error(`is built in, so its "${changed}" cannot change.`);
  return remote;
}

function readFreePath(path: unknown, remotes: readonly SiteRemote[]): string {
  if (typeof path !== "string" || !PAGE_PATH.test(path)) {
    throw new Error('must have a "path" such as "/xat", of a to z, digits, - and _.');
  }
  const taken = [...PORTAL_PATHS, ...remotes.map((remote) => remote.path)].find(
    (other) => isWithin(path, other) || isWithin(other, path),
  );
  if (taken) throw new Error(`cannot have the path ${path}, since ${taken} is taken.`);
  return path;
}

function readLabels(labels: unknown): RemotePage["labels"] {
  const read = LANGUAGES.map((language) => {
    const label = isObject(labels) && labels[language];
    if (typeof label === "string" && label.trim() && label.length <= LABEL_LENGTH) return [language, label];
    throw new Error(`must have "labels" with "${language}", a text of 1 to ${LABEL_LENGTH} characters.`);
  });
  return Object.fromEntries(read) as RemotePage["labels"];
}

function readFlag(name: string, value: unknown = false): true | undefined {
  if (typeof value !== "boolean") throw new Error(`must have true or false as its "${name}".`);
  return value || undefined;
}
