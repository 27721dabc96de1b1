import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { REGIONS } from "./nations";

const locate = createRequire(import.meta.url).resolve;

/** A file of the flags' library, and its path in the site. */
interface SiteCopy {
  readonly from: string;
  readonly to: string;
}

/** Its path carries its hash, so a browser fetches it once. */
export function flagOf(region: string): SiteCopy {
  const from = locate(`circle-flags/flags/${region}.svg`);
  const hash = createHash("sha256").update(readFileSync(from)).digest("hex").slice(0, 8);
  return { from, to: `flags/${region}.${hash}.svg` };
}

/** What the site must hold for every national team to have its flag. */
export function flagFiles(): SiteCopy[] {
  const licence = { from: locate("circle-flags/LICENSE.md"), to: "flags/LICENSE.txt" };
  return [...Object.values(REGIONS).map(flagOf), licence];
}
