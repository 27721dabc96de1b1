import type { ChosenIdentity } from "@quiniela/api/internal";
import { remoteAt } from "@quiniela/site";
import { NOT_FOUND } from "../http/rejection";
import { HTML_TYPE, JSON_TYPE, type Prepared, prepare } from "../http/send";
import type { Settings } from "../settings";
import { type BuiltSite, followBuiltSite } from "./built-site";
import type { FollowedIdentity } from "./follow-identity";
import { identifyPage, styleOf } from "./identify-page";
import { identifyApp, logoAt } from "./identity-files";
import { pageHeaders } from "./page-headers";
import type { PublicTables } from "./public-tables";
import type { SiteRemote } from "./read-remote";
import { followRemotes, registryOf } from "./remote-registry";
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
  readonly remotes: readonly SiteRemote[];
  readonly chosen: ChosenIdentity;
}

/** All that is not the server's: the built files, the logo, `/embed`, and the shell at every address that could be a page. */
export function createServeSite(
  { data, sso }: Settings,
  publicUrl: string,
  tables: PublicTables,
  followed: FollowedIdentity,
): ServeSite {
  const builtSite = followBuiltSite();
  const currentRemotes = followRemotes(data);
  const serveEmbed = createServeEmbed(tables);
  let madeFrom: Partial<Sources> = {};
  const replies = new Map<string, Prepared | Promise<Prepared>>();

  /** Makes a reply once for each build, each state of `remotes.json` and each identity. */
  function once(
    key: string,
    chosen: ChosenIdentity,
    make: (remotes: readonly SiteRemote[]) => Prepared | Promise<Prepared>,
  ) {
    const [site, remotes] = [builtSite(), currentRemotes()];
    if (madeFrom.site !== site || madeFrom.remotes !== remotes || madeFrom.chosen !== chosen) replies.clear();
    madeFrom = { site, remotes, chosen };
    const reply = replies.get(key) ?? make(remotes);
    replies.set(key, reply);
    return reply;
  }

  function page(site: BuiltSite, template: Prepared, owner: SiteRemote | undefined, chosen: ChosenIdentity) {
    return once(`page ${owner?.key}`, chosen, (remotes) => {
      const { identity } = chosen;
      const html = renderPage(String(template.bodies.identity), owner, remotes, site.manifest, sso?.name);
      return prepare(identity ? identifyPage(html, identity, publicUrl) : html, {
        ...pageHeaders(remotes, publicUrl, identity && styleOf(identity)),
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
      return once(path, chosen, (remotes) =>
        prepare(JSON.stringify(registryOf(remotes)), {
          "Content-Type": JSON_TYPE,
          "Cache-Control": "no-store",
        }),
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
    const owner = remoteAt(currentRemotes(), path);
    if (!site || !template || (!file && !owner && NOT_A_PAGE.test(path))) throw NOT_FOUND;
    return page(site, template, owner, chosen);
  };
}
