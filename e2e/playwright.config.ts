import { defineConfig } from "@playwright/test";
import { BROWSER_FLAGS } from "@quiniela/test-rig/browser-flags";

export default defineConfig({
  globalSetup: ["@quiniela/test-rig/find-browser", "./src/find-proxy.ts"],
  projects: [
    {
      name: "browser",
      testMatch: "**/*.spec.ts",
      testIgnore: ["stories.spec.ts", "e2e/browsers/*"],
      timeout: 60_000,
    },
    { name: "stories", testMatch: "stories.spec.ts", timeout: 30_000 },
  ],
  outputDir: "../test-results",
  fullyParallel: true,
  // A test spends part of its time waiting, for a frame or a timer.
  workers: 3,
  retries: 0,
  reporter: "line",
  expect: { timeout: 10_000 },
  use: {
    // A step that is stuck fails by name, where the timeout of its test may not say which it was.
    actionTimeout: 20_000,
    locale: "en-GB",
    timezoneId: "Europe/Madrid",
    // A service worker hides requests from `page.route`. The tests of the installed app turn it on.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
    launchOptions: {
      // Each worker reads this file again, after the global set-up has found a browser.
      executablePath: process.env.QUINIELA_BROWSER,
      args: BROWSER_FLAGS,
    },
  },
});
