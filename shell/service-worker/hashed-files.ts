const HASH = /\.[0-9a-f]{8}(?=\.(js|css|woff2|svg|png)$)/;

const open = (): Promise<Cache> => caches.open("hashed-files");

/** Whether a file's name carries its hash, so that it never changes. */
export function isHashed({ pathname }: URL): boolean {
  return HASH.test(pathname) && !pathname.startsWith("/api/");
}

export async function serveHashed(event: FetchEvent): Promise<Response> {
  const { request } = event;
  const kept = await (await open()).match(request.url);
  if (kept) return kept;
  // Asked for with CORS, since an opaque reply does not say whether it is the file or an error page.
  const response = await fetch(request.url).catch(() => fetch(request));
  event.waitUntil(store(request.url, response.clone()));
  return response;
}

export async function keepHashed({ href }: URL): Promise<void> {
  if (!(await (await open()).match(href))) await store(href, await fetch(href, { cache: "force-cache" }));
}

/** Keeps a file in place of its earlier builds. Some hosts answer a missing file with their home page. */
async function store(url: string, response: Response): Promise<void> {
  if (!response.ok || response.headers.get("Content-Type")?.includes("html")) return;
  const cache = await open();
  const earlier = (await cache.keys()).filter((kept) => kept.url.replace(HASH, "") === url.replace(HASH, ""));
  await Promise.all(earlier.map((kept) => cache.delete(kept)));
  await cache.put(url, response);
}
