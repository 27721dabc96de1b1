import type { ChosenIdentity } from "@quiniela/api/internal";
import { type RemoteKey, type RemoteRegistry, remoteAt } from "@quiniela/site";
import { NOT_FOUND } from "../http/rejection";
import { HTML_TYPE, JSON_TYPE, type Prepared, prepare } from "../http/send";
import { type BuiltSite, followBuiltSite } from "./built-site";
import type { FollowedIdentity } from "./follow-identity";
import { identifyPage, styleOf } from "./identify-page";
import { identifyApp, logoAt } from "./identity-files";
import { pageHeaders } from "./page-headers";
import type { PublicTables } from "./public-tables";
import { followRemotes } from "./remote-registry";
import { renderPage } from "./render-page";
import { createServeEmbed } from "./serve-embed";

const INDEX = "/index.html";
const APP_MANIFEST = "/manifest.json";
const NOT_A_PAGE = /^\/remotes(\/|$)|\.\w+$/;

/** The standings remote builds the widget. This gives it an address that stays, wherever that remote moves. */
const ALIASES = new Map([["/widget.js", "/remotes/standings/widget.js"]]);

export type ServeSite = (path: string, query: URLSearchParams) => Promise<Prepared>;

/** All that a reply is made from. */
interface Sources {
  readonly site: BuiltSite | undefined;
  readonly registry: RemoteRegistry;
  readonly chosen: ChosenIdentity;
}

/** All that is not the server's: the built files, the logo, `/embed`, and the shell at every address that could be a page. */
export function createServeSite(
  data: string,
  publicUrl: string,
  tables: PublicTables,
  followed: FollowedIdentity,
): ServeSite {
  const builtSite = followBuiltSite();
  const remotes = followRemotes(data);
  const serveEmbed = createServeEmbed(tables);
  let madeFrom: Partial<Sources> = {};
  const replies = new Map<string, Prepared | Promise<Prepared>>();

  /** Makes a reply once for each build, each state of `remotes.json` and each identity. */
  function once(
    key: string,
    chosen: ChosenIdentity,
    make: (registry: RemoteRegistry) => Prepared | Promise<Prepared>,
  ) {
    const [site, registry] = [builtSite(), remotes()];
    if (madeFrom.site !== site || madeFrom.registry !== registry || madeFrom.chosen !== chosen)
      replies.clear();
    madeFrom = { site, registry, chosen };
    const reply = replies.get(key) ?? make(registry);
    replies.set(key, reply);
    return reply;
  }

  function page(site: BuiltSite, template: Prepared, owner: RemoteKey | undefined, chosen: ChosenIdentity) {
    return once(`page ${owner}`, chosen, (registry) => {
      const { identity } = chosen;
      const html = renderPage(String(template.bodies.identity), owner, registry, site.manifest);
      return prepare(identity ? identifyPage(html, identity, publicUrl) : html, {
        ...pageHeaders(registry, publicUrl, identity && styleOf(identity)),
        "Content-Type": HTML_TYPE,
        "Cache-Control": "private, no-cache",
      });
    });
  }

  return async (path, query) => {
    const chosen = await followed.get();
    const { identity } = chosen;
    if (path === "/embed") return serveEmbed(query, identity);
    if (path === "/remotes.json") {
      return once(path, chosen, (registry) =>
        prepare(JSON.stringify(registry), { "Content-Type": JSON_TYPE, "Cache-Control": "no-store" }),
      );
    }
    const makeLogo = logoAt(path, chosen);
    if (makeLogo) return once(path, chosen, makeLogo);

    const site = builtSite();
    const file = site?.file(ALIASES.get(path) ?? path);
    if (file && identity && path === APP_MANIFEST) {
      return once(path, chosen, () =>
        prepare(identifyApp(String(file.bodies.identity), identity), file.headers),
      );
    }
    if (file && path !== INDEX) return file;
    const template = site?.file(INDEX);
    if (!site || !template || (!file && NOT_A_PAGE.test(path))) throw NOT_FOUND;
    return page(site, template, remoteAt(path), chosen);
  };
}
