import { existsSync } from "node:fs";
import { firefox, webkit } from "@playwright/test";
import { firstThatRuns, installDebianPackages, runInstaller } from "@quiniela/test-rig/obtain-program";

const ENGINES = {
  firefox: { type: firefox, driver: "geckodriver", debianPackage: "firefox-esr" },
  webkit: { type: webkit, driver: "WebKitWebDriver", debianPackage: "webkit2gtk-driver" },
};

export type Engine = keyof typeof ENGINES;

/** The WebDriver of the system's browser, which is left in `QUINIELA_WEBDRIVER`. Empty where Playwright's build runs. */
export async function findDriver(engine: Engine): Promise<string> {
  // Each worker reads the configuration again, and inherits the answer.
  process.env.QUINIELA_WEBDRIVER ??= (await hasOwnBuild(engine)) ? "" : await obtainDriver(engine);
  return process.env.QUINIELA_WEBDRIVER;
}

async function hasOwnBuild(engine: Engine): Promise<boolean> {
  const { type } = ENGINES[engine];
  if (!existsSync(type.executablePath())) {
    await runInstaller("playwright", ["install", engine], new URL("..", import.meta.url));
  }
  try {
    await (await type.launch()).close();
    return true;
  } catch (error) {
    console.log(`${String(error)}\nInstead of the main tests, one journey runs in the system's ${engine}.`);
    return false;
  }
}

async function obtainDriver(engine: Engine): Promise<string> {
  const { driver, debianPackage } = ENGINES[engine];
  const installed = async () => (await firstThatRuns(["Xvfb"], "-help")) && firstThatRuns([driver], "--help");
  if (!(await installed())) await installDebianPackages([debianPackage, "xvfb", "fonts-liberation"]);
  const path = await installed();
  if (!path) throw new Error(`The journey needs Xvfb and ${driver} on the PATH.`);
  return path;
}
