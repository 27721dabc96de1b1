import { chromium } from "@playwright/test";
import { execa } from "execa";
import which from "which";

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

function installed(): Promise<string | undefined> {
  return firstThatRuns(["chromium", "chromium-browser", chromium.executablePath()]);
}

async function download(): Promise<string | undefined> {
  await install("playwright", ["install", "chromium", "--no-shell"]);
  return installed();
}

async function aptGet(): Promise<string | undefined> {
  if (process.getuid?.() !== 0) return undefined;
  await install("apt-get", ["update"]);
  await install("apt-get", ["install", "--yes", "--no-install-recommends", "chromium", "fonts-liberation"]);
  return installed();
}

/** A failure is not the end: there may be another way to a browser. */
async function install(program: string, args: readonly string[]): Promise<void> {
  console.log(`Getting a browser: ${program} ${args.join(" ")}…`);
  const { failed, shortMessage } = await execa(program, args, {
    preferLocal: true,
    localDir: new URL("..", import.meta.url),
    env: { DEBIAN_FRONTEND: "noninteractive" },
    stdin: "ignore",
    reject: false,
  });
  if (failed) console.log(shortMessage);
}

/** Being there is not enough, since a downloaded Chromium may lack the system's libraries. */
async function firstThatRuns(programs: readonly string[]): Promise<string | undefined> {
  for (const program of programs) {
    const path = await which(program, { nothrow: true });
    if (path && !(await execa(path, ["--version"], { reject: false })).failed) return path;
  }
  return undefined;
}
