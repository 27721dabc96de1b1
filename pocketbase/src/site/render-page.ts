import {
  REMOTE_KEYS,
  REMOTE_PATHS,
  type RemoteKey,
  type RemoteRegistry,
  type SiteManifest,
} from "@quiniela/domain";
import { BUILT_IN_REMOTES } from "./remote-registry";

const MARKER = "<!--remotes-->";

/** Tells the shell where the remotes are, and has the browser fetch this page's while the shell loads. */
export function renderPage(
  template: string,
  path: string,
  registry: RemoteRegistry,
  site: SiteManifest,
): string {
  const json = JSON.stringify(registry).replace(/</g, "\\u003c");
  const owner = ownerOf(path);
  const tags = [
    `<script type="application/json" id="remotes">${json}</script>`,
    ...(owner ? preloadsOf(owner, registry, site) : []),
  ];
  return template.replace(MARKER, () => tags.join(""));
}

/** Never the admin's remote: the server does not know who asks for a page, and no player fetches that one. */
function ownerOf(path: string): RemoteKey | undefined {
  if (path === "/") return "jornadas";
  return REMOTE_KEYS.find((key) => key !== "admin" && `${path}/`.startsWith(`${REMOTE_PATHS[key]}/`));
}

function preloadsOf(key: RemoteKey, registry: RemoteRegistry, site: SiteManifest): string[] {
  const files = registry[key] === BUILT_IN_REMOTES[key] ? (site.remoteEntryFiles[key] ?? []) : [];
  return [
    preload(registry[key], 'as="fetch" crossorigin'),
    ...files.map((file) => preload(file, file.endsWith(".css") ? 'as="style"' : 'as="script"')),
  ];
}

function preload(address: string, attributes: string): string {
  const href = address.replace(/[&"<]/g, (character) => `&#${character.charCodeAt(0)};`);
  return `<link rel="preload" href="${href}" ${attributes}>`;
}
