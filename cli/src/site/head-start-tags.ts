import { posix } from "node:path";
import type { SiteManifest } from "@quiniela/site";

const SCRIPT = /^\/head-start\.\w+\.js$/;
const TEXTS = /^texts-(\w+)\.\w+\.js$/;

/**
 * The script that runs ahead of the shell, with the texts of the shell and of the remote at `manifest` in every
 * language. Only the browser knows the member's, so they lie in a template for the script to choose from.
 */
export function headStartTags(site: SiteManifest, manifest = "/"): string {
  const files = Object.keys(site.files);
  const script = files.find((file) => SCRIPT.test(file));
  if (!script) return "";
  const folders = ["/", posix.dirname(manifest)];
  const texts = files.flatMap((file) => {
    const language = folders.includes(posix.dirname(file)) && TEXTS.exec(posix.basename(file))?.[1];
    return language ? `<link rel="preload" href="${file}" as="script" hreflang="${language}">` : [];
  });
  return `<script defer src="${script}"></script><template id="texts">${texts.join("")}</template>`;
}
