import { chromium } from "@playwright/test";
import { firstThatRuns, installDebianPackages, runInstaller } from "./obtain-program";

/** Leaves a Chromium that runs in `QUINIELA_BROWSER`, installing one if this machine has none. */
export default async function findBrowser(): Promise<void> {
  const own = process.env.QUINIELA_BROWSER;
  const browser = own
    ? await firstThatRuns([own])
    : ((await installed()) ?? (await download()) ?? (await aptGet()));
  if (!browser)
    throw new Error("The tests need a browser: install Chromium, or point QUINIELA_BROWSER at one.");
  process.env.QUINIELA_BROWSER = browser;
}

/** The headless build comes first: the full one draws a whole window for each device that a test opens. */
function installed(): Promise<string | undefined> {
  return firstThatRuns([
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    chromium.executablePath(),
  ]);
}

async function download(): Promise<string | undefined> {
  await runInstaller("playwright", ["install", "chromium", "--no-shell"], new URL("..", import.meta.url));
  return installed();
}

async function aptGet(): Promise<string | undefined> {
  await installDebianPackages(["chromium-headless-shell", "fonts-liberation"]);
  return installed();
}
