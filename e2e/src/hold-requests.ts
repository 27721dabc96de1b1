import type { Page } from "@playwright/test";

/** Keeps a page's requests waiting until the function that it resolves to is called. No other route sees them. */
export async function holdRequests(page: Page, addresses: string): Promise<() => void> {
  let release: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(addresses, (route) => released.then(() => route.continue()));
  return () => release();
}
