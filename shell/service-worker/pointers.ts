// The page and the remotes' manifests: the few files that say which build is current.
import { openPointers, outdatedFlag, storePointer } from "./kept-pointers";

/** How long a poor connection may hold the app back, when there is a kept copy to open with. */
const PATIENCE_MS = 700;

/**
 * Answers from the network, or with the kept copy when that is down or slow. Only an answer that the page
 * gets is kept, as only then are the files that it names fetched too. One that comes too late, and differs,
 * makes the next visit wait for the network.
 */
export async function servePointer(event: FetchEvent, key: string): Promise<Response> {
  const cache = await openPointers();
  const network = fetch(event.request);
  const fresh = network.then(
    (response) => (response.status < 500 ? response : undefined),
    () => undefined,
  );
  const kept = await cache.match(key);
  const canHurry = kept && !(await cache.match(outdatedFlag(key)));
  const response = await (canHurry ? Promise.race([fresh, wait(PATIENCE_MS)]) : fresh);

  if (response?.ok) event.waitUntil(storePointer(key, response.clone()));
  if (response || !kept) return network;
  event.waitUntil(flagIfOutdated(key, kept.clone(), fresh));
  return kept;
}

export async function keepPointer(key: string): Promise<void> {
  if (await (await openPointers()).match(key)) return;
  const response = await fetch(key);
  if (response.ok) await storePointer(key, response);
}

async function flagIfOutdated(
  key: string,
  kept: Response,
  fresh: Promise<Response | undefined>,
): Promise<void> {
  const late = await fresh;
  if (!late?.ok || withoutHints(await late.text()) === withoutHints(await kept.text())) return;
  await (await openPointers()).put(outdatedFlag(key), new Response());
}

/** The page differs from view to view only in what it preloads. */
function withoutHints(text: string): string {
  return text.replace(/<link rel="preload"[^>]*>/g, "");
}

function wait(milliseconds: number): Promise<undefined> {
  return new Promise((resolve) => setTimeout(() => resolve(undefined), milliseconds));
}
