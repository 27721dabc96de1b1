import type { SiteManifest } from "@quiniela/site";
import { headStartTags } from "./head-start-tags";
import { escapeHtml, jsonScript } from "./markup";
import type { SiteRemote } from "./read-remote";
import { builtInManifest, registryOf } from "./remote-registry";

const MARKER = "<!--remotes-->";

/** Tells the shell of the remotes and any single sign-on, and has the browser fetch the page's owner while the shell loads. */
export function renderPage(
  template: string,
  owner: SiteRemote | undefined,
  remotes: readonly SiteRemote[],
  site: SiteManifest,
  ssoName: string | undefined,
): string {
  // The server does not know who asks for a page, and no player fetches an admin's remote.
  const first = owner?.adminOnly ? undefined : owner;
  const tags = [
    jsonScript("remotes", registryOf(remotes)),
    jsonScript(
      "pages",
      remotes.map(({ manifest: _manifest, ...page }) => page),
    ),
    ssoName ? jsonScript("sso", { name: ssoName }) : "",
    headStartTags(site, first?.manifest),
    ...(first ? preloadsOf(first, site) : []),
  ];
  return template.replace(MARKER, () => tags.join(""));
}

function preloadsOf({ key, manifest }: SiteRemote, site: SiteManifest): string[] {
  const files = manifest === builtInManifest(key) ? (site.remoteEntryFiles[key] ?? []) : [];
  return [
    preload(manifest, 'as="fetch" crossorigin'),
    ...files.map((file) => preload(file, file.endsWith(".css") ? 'as="style"' : 'as="script"')),
  ];
}

function preload(address: string, attributes: string): string {
  return `<link rel="preload" href="${escapeHtml(address)}" ${attributes}>`;
}
