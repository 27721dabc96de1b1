import { Refusal, type SiteFile } from "@quiniela/domain";
import { HTML_TYPE, hashOf, JSON_TYPE, replyVersioned, setHeaders } from "../platform/reply";
import { pageHeaders } from "./page-headers";
import { remoteRegistry } from "./remote-registry";
import { renderPage } from "./render-page";
import { PUBLIC, siteManifest } from "./site-manifest";

const INDEX = "/index.html";
const NOT_A_PAGE = /^\/(api|remotes)(\/|$)|\.\w+$/;

/** Of the files that are compressed, whose `.br` or `.gz` would otherwise hide their type. */
const TYPES: Readonly<Record<string, string>> = {
  js: "text/javascript; charset=utf-8",
  css: "text/css; charset=utf-8",
  html: HTML_TYPE,
  json: JSON_TYPE,
  svg: "image/svg+xml",
};

const ENCODINGS = [
  { name: "br", suffix: ".br" },
  { name: "gzip", suffix: ".gz" },
];

/** Serves the built files, and the shell at every address that could be a page. */
export function serveSite(event: RequestEvent): void {
  const { path } = event.request.url;
  const site = siteManifest();
  const file = site?.files[path];
  if (file && path !== INDEX) {
    serveFile(event, path, file);
    return;
  }
  if (!site?.files[INDEX] || (!file && NOT_A_PAGE.test(path))) throw new Refusal("not_found");

  const template = toString($os.readFile($filepath.join(PUBLIC, INDEX)));
  const registry = remoteRegistry(event.app);
  const text = renderPage(template, path, registry, site);
  setHeaders(event, pageHeaders(registry, event.app.settings().meta.appURL));
  replyVersioned(event, { version: hashOf(text), text }, { type: HTML_TYPE });
}

export function serveFile(
  event: RequestEvent,
  path: string,
  { hash, isImmutable, isCompressed }: SiteFile,
): void {
  const accepted = isCompressed ? acceptedEncodings(event.request) : [];
  const encoding = ENCODINGS.find(({ name }) => accepted.includes(name));
  const suffix = encoding?.suffix ?? "";
  const type = TYPES[path.slice(path.lastIndexOf(".") + 1)];
  if (isCompressed) event.response.header().add("Vary", "Accept-Encoding");
  setHeaders(event, {
    "Cache-Control": isImmutable ? "public, max-age=31536000, immutable" : "no-cache",
    ETag: `"${hash}${suffix}"`,
    ...(type && { "Content-Type": type }),
    ...(encoding && { "Content-Encoding": encoding.name }),
  });
  event.fileFS($os.dirFS(PUBLIC), path.slice(1) + suffix);
}

function acceptedEncodings(request: HttpRequest): string[] {
  const offers = request.header.get("Accept-Encoding").split(",");
  return offers
    .filter((offer) => !/q=0(\.0*)?\s*$/.test(offer))
    .map((offer) => offer.replace(/;.*/, "").trim());
}
