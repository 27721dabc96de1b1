/** Every view is the same page. */
export const PAGE = new URL("/", location.href).href;

export const openPointers = (): Promise<Cache> => caches.open("pointers");

export const outdatedFlag = (key: string): string => `${key}?outdated`;

export async function storePointer(key: string, response: Response): Promise<void> {
  const cache = await openPointers();
  await cache.put(key, response);
  await cache.delete(outdatedFlag(key));
}

/** Keeps today's page in place of the kept one, unless it is of another build, whose files are not kept. */
export async function renewPage(): Promise<void> {
  const [kept, fresh] = await Promise.all([caches.match(PAGE), fetch(PAGE)]);
  if (kept && fresh.ok && (await filesIn(kept)) === (await filesIn(fresh.clone())))
    await storePointer(PAGE, fresh);
}

async function filesIn(page: Response): Promise<string | undefined> {
  return (await page.text()).match(/"\/main\.\w+\.(js|css)"/g)?.join();
}
