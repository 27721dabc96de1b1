import { chromium, type Page } from "@playwright/test";
import { BROWSER_FLAGS } from "@quiniela/test-rig/browser-flags";
import findBrowser from "@quiniela/test-rig/find-browser";
import type { Player } from "../pool/seed-pool";
import { openSlowLink, type SlowLink } from "./slow-link";

const CPU_SLOWDOWN = 4;

/** Playwright takes a stack trace at each request, for which V8 would parse the whole script again as no phone does. */
const NO_SECOND_PARSE = "--js-flags=--no-enable-lazy-source-positions";

export interface Phone {
  readonly page: Page;
  readonly link: SlowLink;
}

/** Runs `work` on a phone that has never seen the site, with a slow connection and a slow processor. */
export async function withPhone<T>(
  url: string,
  { token, ...record }: Player,
  work: (phone: Phone) => Promise<T>,
): Promise<T> {
  if (!process.env.QUINIELA_BROWSER) await findBrowser();
  const link = await openSlowLink(url);
  const browser = await chromium.launch({
    executablePath: process.env.QUINIELA_BROWSER,
    args: [...BROWSER_FLAGS, NO_SECOND_PARSE],
  });
  try {
    const value = JSON.stringify({ token, record: { ...record, language: "en" } });
    const page = await browser.newPage({
      baseURL: link.url,
      viewport: { width: 390, height: 844 },
      isMobile: true,
      hasTouch: true,
      storageState: {
        cookies: [],
        origins: [{ origin: link.url, localStorage: [{ name: "pocketbase_auth", value }] }],
      },
    });
    page.on("pageerror", (error) => console.error(error));
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
    return await work({ page, link });
  } finally {
    await browser.close();
    link.close();
  }
}
