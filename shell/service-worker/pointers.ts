// The page and the remotes' manifests: the few files that say which build is current.
import { openPointers, outdatedFlag, PAGE, storePointer } from "./kept-pointers";

declare const self: ServiceWorkerGlobalScope;

/** How long a poor connection may hold the app back, when there is a kept copy to open with. */
const PATIENCE_MS = 700;

/**
 * Opens the kept page at once, if it was kept for this very address. Should the network soon tell of another,
 * the page is told to reload, before anyone has begun to use it.
 */
export async function servePage(event: FetchEvent): Promise<Response> {
  const kept = await trustedCopy(PAGE);
  if (kept?.url !== event.request.url) return servePointer(event, PAGE);

  async function reloadIfOutdated(served: Response): Promise<void> {
    const isOutdated = compare(PAGE, served, answerTo(fetch(event.request)));
    event.waitUntil(isOutdated);
    if (!(await Promise.race([isOutdated, wait(PATIENCE_MS)]))) return;
    (await self.clients.get(event.resultingClientId))?.postMessage("outdated");
  }
  event.waitUntil(reloadIfOutdated(kept.clone()));
  return kept;
}

/**
 * Answers from the network, or with the kept copy when that is down or slow. Only an answer that the page
 * gets is kept, as only then are the files that it names fetched too. One that comes too late, and differs,
 * makes the next visit wait for the network.
 */
export async function servePointer(event: FetchEvent, key: string): Promise<Response> {
  const network = fetch(event.request);
  const fresh = answerTo(network);
  const kept = await (await openPointers()).match(key);
  const response = await ((await trustedCopy(key)) ? Promise.race([fresh, wait(PATIENCE_MS)]) : fresh);

  if (response?.ok) event.waitUntil(storePointer(key, response.clone()));
  if (response || !kept) return network;
  event.waitUntil(compare(key, kept.clone(), fresh));
  return kept;
}

export async function keepPointer(key: string): Promise<void> {
  if (await (await openPointers()).match(key)) return;
  const response = await fetch(key);
  if (response.ok) await storePointer(key, response);
}

async function trustedCopy(key: string): Promise<Response | undefined> {
  const cache = await openPointers();
  const [kept, isOutdated] = await Promise.all([cache.match(key), cache.match(outdatedFlag(key))]);
  return isOutdated ? undefined : kept;
}

/** Undefined while the server is out of reach, or down behind its proxy. */
function answerTo(request: Promise<Response>): Promise<Response | undefined> {
  return request.then(
    (response) => (response.status < 500 ? response : undefined),
    () => undefined,
  );
}

/** Flags the kept copy if the network answers otherwise, as a proxy that wants a login does too, and says so. */
async function compare(key: string, kept: Response, fresh: Promise<Response | undefined>): Promise<boolean> {
  const late = await fresh;
  if (!late) return false;
  const isOutdated = withoutHints(await late.clone().text()) !== withoutHints(await kept.text());
  await (isOutdated
    ? (await openPointers()).put(outdatedFlag(key), new Response())
    : storePointer(key, late));
  return isOutdated;
}

/** The page differs from view to view only in what it preloads. */
function withoutHints(text: string): string {
  return text.replace(/<link rel="preload"[^>]*>/g, "");
}

function wait(milliseconds: number): Promise<undefined> {
  return new Promise((resolve) => setTimeout(() => resolve(undefined), milliseconds));
}
