import type { RemoteKey, RemoteRegistry, SiteManifest } from "@quiniela/site";
import { headStartTags } from "./head-start-tags";
import { escapeHtml, jsonScript } from "./markup";
import { BUILT_IN_REMOTES } from "./remote-registry";

const MARKER = "<!--remotes-->";

/** Tells the shell where the remotes are, and has the browser fetch the page's owner while the shell loads. */
export function renderPage(
  template: string,
  owner: RemoteKey | undefined,
  registry: RemoteRegistry,
  site: SiteManifest,
): string {
  // The server does not know who asks for a page, and no player fetches the admin's remote.
  const first = owner === "admin" ? undefined : owner;
  const tags = [
    jsonScript("remotes", registry),
    headStartTags(site, first && registry[first]),
    ...(first ? preloadsOf(first, registry, site) : []),
  ];
  return template.replace(MARKER, () => tags.join(""));
}

function preloadsOf(key: RemoteKey, registry: RemoteRegistry, site: SiteManifest): string[] {
  const files = registry[key] === BUILT_IN_REMOTES[key] ? (site.remoteEntryFiles[key] ?? []) : [];
  return [
    preload(registry[key], 'as="fetch" crossorigin'),
    ...files.map((file) => preload(file, file.endsWith(".css") ? 'as="style"' : 'as="script"')),
  ];
}

function preload(address: string, attributes: string): string {
  return `<link rel="preload" href="${escapeHtml(address)}" ${attributes}>`;
}
