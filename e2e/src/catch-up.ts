import type { Page } from "@playwright/test";

/** Loads an address, and waits for the sync that follows each new stream. The page then has none under way. */
export async function gotoAndCatchUp(page: Page, address: string): Promise<void> {
  // The page that is there may be about to sync too.
  await page.goto("about:blank");
  let isSubscribed = false;
  const syncing = page.waitForRequest((request) => {
    isSubscribed ||= request.method() === "POST" && request.url().endsWith("/api/realtime");
    return isSubscribed && request.url().endsWith("/sync");
  });
  const [sync] = await Promise.all([syncing, page.goto(address)]);
  await (await sync.response())?.finished();
}
