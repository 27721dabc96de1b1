import {
  type BrowserContext,
  type BrowserContextOptions,
  test as base,
  expect,
  type Page,
} from "@playwright/test";
import {
  type Client,
  type Rig,
  type ServerOptions,
  startRig,
  startServer,
  type TestServer,
} from "@quiniela/test-rig";
import { watchPages } from "./watch-pages";

export { expect } from "@playwright/test";
export { expectAccessible } from "./accessibility";
export { requestsOf } from "./watch-pages";

interface Fixtures {
  /** Set it with `test.use({ rigOptions })`. */
  rigOptions: ServerOptions;
  /** This test's own rig. Paths given to `goto` are relative to it. */
  rig: Rig;
  /** A second server that has no admin yet. */
  emptyServer: TestServer;
  /** Opens a path on a device of its own, signed in as the given client, or as nobody. */
  openAs: (client: Client | null, path?: string, device?: BrowserContextOptions) => Promise<Page>;
  /** What `watchPages` gathers. Any that are left fail the test, so one that expects them takes them out. */
  pageErrors: string[];
}

export const test = base.extend<Fixtures>({
  rigOptions: [{}, { option: true }],

  async rig({ rigOptions }, provide, testInfo) {
    const rig = await startRig(rigOptions);
    await provide(rig);
    if (testInfo.status !== testInfo.expectedStatus) await testInfo.attach("server", { body: rig.output() });
    await rig.stop();
  },

  async emptyServer({ rigOptions }, provide) {
    const server = await startServer(rigOptions);
    await provide(server);
    await server.stop();
  },

  baseURL: ({ rig }, provide) => provide(rig.url),

  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async pageErrors({}, provide) {
    const errors: string[] = [];
    await provide(errors);
    expect(errors, "faults in the page").toEqual([]);
  },

  context: async ({ context, pageErrors }, provide) => provide(await watchPages(context, pageErrors)),

  async openAs({ browser, pageErrors }, provide) {
    const contexts: BrowserContext[] = [];
    await provide(async (client, path = "/", device = {}) => {
      const context = await browser.newContext({ ...(client && { baseURL: client.baseURL }), ...device });
      contexts.push(context);
      const page = await context.newPage();
      if (client) await keepSignIn(page, client);
      await watchPages(context, pageErrors);
      await page.goto(path);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

/** A context's `storageState` would start a page of its own to do the same. */
async function keepSignIn(page: Page, { authStore: { token, record } }: Client): Promise<void> {
  await page.goto("/api/health");
  await page.evaluate(
    (auth) => localStorage.setItem("pocketbase_auth", auth),
    JSON.stringify({ token, record }),
  );
}
