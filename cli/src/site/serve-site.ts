import { type RemoteKey, type RemoteRegistry, remoteAt } from "@quiniela/domain";
import { NOT_FOUND } from "../http/rejection";
import { HTML_TYPE, JSON_TYPE, type Prepared, prepare } from "../http/send";
import { type BuiltSite, followBuiltSite } from "./built-site";
import { pageHeaders } from "./page-headers";
import type { PublicTables } from "./public-tables";
import { followRemotes } from "./remote-registry";
import { renderPage } from "./render-page";
import { createServeEmbed } from "./serve-embed";

const INDEX = "/index.html";
const NOT_A_PAGE = /^\/remotes(\/|$)|\.\w+$/;

/** The standings remote builds the widget. This gives it an address that stays, wherever that remote moves. */
const ALIASES = new Map([["/widget.js", "/remotes/standings/widget.js"]]);

export type ServeSite = (path: string, query: URLSearchParams) => Prepared | Promise<Prepared>;

/** All that is not the server's: the built files, `/embed`, and the shell at every address that could be a page. */
export function createServeSite(data: string, publicUrl: string, tables: PublicTables): ServeSite {
  const builtSite = followBuiltSite();
  const remotes = followRemotes(data);
  const serveEmbed = createServeEmbed(tables);
  let made: { site?: BuiltSite; registry?: RemoteRegistry } = {};
  const replies = new Map<string, Promise<Prepared>>();

  /** Makes a reply once for each build and each state of `remotes.json`. */
  function once(key: string, make: (registry: RemoteRegistry) => Promise<Prepared>): Promise<Prepared> {
    const [site, registry] = [builtSite(), remotes()];
    if (made.site !== site || made.registry !== registry) replies.clear();
    made = { site, registry };
    const reply = replies.get(key) ?? make(registry);
    replies.set(key, reply);
    return reply;
  }

  function page(site: BuiltSite, template: Prepared, owner: RemoteKey | undefined): Promise<Prepared> {
    return once(`page ${owner}`, (registry) =>
      prepare(renderPage(String(template.bodies.identity), owner, registry, site.manifest), {
        ...pageHeaders(registry, publicUrl),
        "Content-Type": HTML_TYPE,
        "Cache-Control": "private, no-cache",
      }),
    );
  }

  return (path, query) => {
    if (path === "/embed") return serveEmbed(query);
    if (path === "/remotes.json") {
      return once(path, (registry) =>
        prepare(JSON.stringify(registry), { "Content-Type": JSON_TYPE, "Cache-Control": "no-store" }),
      );
    }
    const site = builtSite();
    const file = site?.file(ALIASES.get(path) ?? path);
    if (file && path !== INDEX) return file;
    const template = site?.file(INDEX);
    if (!site || !template || (!file && NOT_A_PAGE.test(path))) throw NOT_FOUND;
    return page(site, template, remoteAt(path));
  };
}
