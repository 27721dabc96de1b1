import type { SiteManifest } from "@quiniela/domain";
import { modifiedAt } from "../platform/modified-at";

const DIST = $filepath.join(__hooks, "../..");
const MANIFEST = $filepath.join(DIST, "site.json");

export const PUBLIC = $filepath.join(DIST, "public");

let last: { readonly modified: string; readonly manifest: SiteManifest } | undefined;

/** What the build says of the static files, read again whenever it has run. There is none before it has. */
export function siteManifest(): SiteManifest | undefined {
  const modified = modifiedAt(MANIFEST);
  if (!modified) return undefined;
  if (last?.modified !== modified) {
    last = { modified, manifest: JSON.parse(toString($os.readFile(MANIFEST))) as SiteManifest };
  }
  return last.manifest;
}
