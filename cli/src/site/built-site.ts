import { existsSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import type { SiteFile, SiteManifest } from "@quiniela/site";
import { HTML_TYPE, JSON_TYPE, type Prepared } from "../http/send";
import { PACKAGE_FILES } from "../package-files";
import { followFile } from "./follow-file";

const TYPES: Readonly<Record<string, string>> = {
  ".css": "text/css; charset=utf-8",
  ".html": HTML_TYPE,
  ".ico": "image/x-icon",
  ".js": "text/javascript; charset=utf-8",
  ".json": JSON_TYPE,
  ".map": JSON_TYPE,
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".webmanifest": "application/manifest+json",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

export interface BuiltSite {
  readonly manifest: SiteManifest;
  /** By URL path. Each is read from the disk once. */
  file(path: string): Prepared | undefined;
}

/** Gives the static files of the latest build. There are none before the first. */
export function followBuiltSite(): () => BuiltSite | undefined {
  return followFile(PACKAGE_FILES.siteManifest, () => {
    if (!existsSync(PACKAGE_FILES.siteManifest)) return undefined;
    const manifest = JSON.parse(readFileSync(PACKAGE_FILES.siteManifest, "utf8")) as SiteManifest;
    const files = new Map<string, Prepared>();
    return {
      manifest,
      file(path) {
        const described = Object.hasOwn(manifest.files, path) && manifest.files[path];
        if (described && !files.has(path)) files.set(path, readFile(path, described));
        return files.get(path);
      },
    };
  });
}

function readFile(path: string, { hash, isImmutable, isCompressed }: SiteFile): Prepared {
  const read = (suffix = "") => readFileSync(join(PACKAGE_FILES.public, path + suffix));
  return {
    status: 200,
    version: hash,
    headers: {
      "Content-Type": TYPES[extname(path)] ?? "application/octet-stream",
      "Cache-Control": isImmutable ? "public, max-age=31536000, immutable" : "no-cache",
      "X-Frame-Options": "SAMEORIGIN",
    },
    bodies: { identity: read(), ...(isCompressed && { br: read(".br"), gzip: read(".gz") }) },
  };
}
