// The page and the remotes' manifests: the few files that say which build is current.

/** How long a poor connection may hold the app back, when there is a kept copy to open with. */
const PATIENCE_MS = 700;

const open = (): Promise<Cache> => caches.open("pointers");
const outdatedFlag = (key: string): string => `${key}?outdated`;

/**
 * Answers from the network, or with the kept copy when that is down or slow. Only an answer that the page
 * gets is kept, as only then are the files that it names fetched too. One that comes too late, and differs,
 * makes the next visit wait for the network.
 */
export async function servePointer(event: FetchEvent, key: string): Promise<Response> {
  const cache = await open();
  const network = fetch(event.request);
  const fresh = network.then(
    (response) => (response.status < 500 ? response : undefined),
    () => undefined,
  );
  const kept = await cache.match(key);
  const canHurry = kept && !(await cache.match(outdatedFlag(key)));
  const response = await (canHurry ? Promise.race([fresh, wait(PATIENCE_MS)]) : fresh);

  if (response?.ok) event.waitUntil(store(key, response.clone()));
  if (response || !kept) return network;
  event.waitUntil(flagIfOutdated(key, kept.clone(), fresh));
  return kept;
}

export async function keepPointer(key: string): Promise<void> {
  if (await (await open()).match(key)) return;
  const response = await fetch(key);
  if (response.ok) await store(key, response);
}

async function store(key: string, response: Response): Promise<void> {
  const cache = await open();
  await cache.put(key, response);
  await cache.delete(outdatedFlag(key));
}

async function flagIfOutdated(
  key: string,
  kept: Response,
  fresh: Promise<Response | undefined>,
): Promise<void> {
  const late = await fresh;
  if (!late?.ok || withoutHints(await late.text()) === withoutHints(await kept.text())) return;
  await (await open()).put(outdatedFlag(key), new Response());
}

/** The page differs from view to view only in what it preloads. */
function withoutHints(text: string): string {
  return text.replace(/<link rel="preload"[^>]*>/g, "");
}

function wait(milliseconds: number): Promise<undefined> {
  return new Promise((resolve) => setTimeout(() => resolve(undefined), milliseconds));
}
