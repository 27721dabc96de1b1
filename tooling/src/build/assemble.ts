import { createHash } from "node:crypto";
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { noticesIn, noticesText } from "@quiniela/build-config/notices-text";
import { REMOTE_KEYS, type SiteFile, type SiteManifest } from "@quiniela/site";
import { filesIn, ROOT } from "../workspace";
import { PARTS } from "./parts";
import { remoteEntryFiles } from "./remote-entry-files";

export const DIST = join(ROOT, "dist");
export const PUBLIC = join(DIST, "public");

/** Gathers every part's `dist` into the root's, which is the installable package. */
export function assemble(): void {
  for (const { folder, destination } of PARTS) {
    cpSync(join(ROOT, folder, "dist"), join(DIST, destination), { recursive: true });
  }
  writeFileSync(join(PUBLIC, "LICENSES.txt"), allNotices());
  writeFileSync(join(DIST, "site.json"), JSON.stringify(describeSite()));
}

function allNotices(): string {
  const files = filesIn(DIST).filter((file) => file.endsWith("LICENSES.txt"));
  return noticesText(files.flatMap((file) => noticesIn(readFileSync(join(DIST, file), "utf8"))));
}

function describeSite(): SiteManifest {
  const files = filesIn(PUBLIC).filter((file) => !/\.(br|gz)$/.test(file));
  const entries = REMOTE_KEYS.map((key) => [
    key,
    remoteEntryFiles(join(PUBLIC, "remotes", key)).map((file) => `/remotes/${key}/${file}`),
  ]);
  return {
    files: Object.fromEntries(files.map((file) => [`/${file}`, describeFile(file)])),
    remoteEntryFiles: Object.fromEntries(entries) as Record<string, string[]>,
  };
}

function describeFile(file: string): SiteFile {
  const path = join(PUBLIC, file);
  return {
    hash: createHash("sha256").update(readFileSync(path)).digest("hex").slice(0, 16),
    isImmutable: /\.[0-9a-f]{8}\.\w+$/.test(file),
    isCompressed: existsSync(`${path}.br`),
  };
}
