import type { PlaywrightTestConfig } from "@playwright/test";
import base from "../playwright.config";
import { type Engine, findDriver } from "./find-driver";

/** What players and organisers do most. */
const MAIN_TESTS = ["first-season", "accounts", "predictions", "saving", "matchday", "standings", "charts"];

/** The main tests in Playwright's build of a browser. Where that does not run, one journey in the system's. */
export async function configFor(engine: Engine): Promise<PlaywrightTestConfig> {
  const driver = await findDriver(engine);
  const files = driver ? ["browsers/journey"] : MAIN_TESTS;
  return {
    ...base,
    globalSetup: undefined,
    testDir: "..",
    testMatch: files.map((name) => `e2e/${name}.spec.ts`),
    outputDir: "../../test-results",
    timeout: 120_000,
    // Outside Chromium, Playwright's screenshot adds a style that the page's policy refuses.
    use: { ...base.use, browserName: engine, launchOptions: {}, screenshot: "off" },
    projects: [{ name: engine }],
  };
}
