import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Browser } from "@playwright/test";
import { accessibilityFaults } from "./accessibility";

const BUILD = fileURLToPath(new URL("../../storybook-static", import.meta.url));
/** Never looked up: every request to it is answered from the build. */
const ORIGIN = "https://storybook.invalid";

export interface Story {
  readonly id: string;
  readonly type: "story" | "docs";
  readonly title: string;
  readonly name: string;
  readonly tags: readonly string[];
}

export interface StoryRunner {
  /** Renders a story, plays it and checks it with axe. Resolves to everything that went wrong. */
  run(id: string): Promise<string[]>;
  /** Switches the toolbar from Catalan, and resolves to whether the words of the last story change. */
  followsLanguage(language: string, patience?: number): Promise<boolean>;
}

interface Channel {
  off(event: string, listener: (detail: unknown) => void): void;
  on(event: string, listener: (detail: unknown) => void): void;
  once(event: string, listener: (detail: unknown) => void): void;
  emit(event: string, detail: unknown): void;
}

declare const window: {
  __STORYBOOK_ADDONS_CHANNEL__: Channel;
  __STORYBOOK_PREVIEW__: {
    ready(): Promise<void>;
    storyStoreValue: { userGlobals: { update(globals: object): void } };
  };
};

export function builtStories(): Story[] {
  const index = JSON.parse(readFileSync(join(BUILD, "index.json"), "utf8")) as {
    entries: Record<string, Story>;
  };
  return Object.values(index.entries).filter(({ type }) => type === "story");
}

/** Opens the built Storybook once. Switching stories in one page is far quicker than loading each. */
export async function openStoryRunner(browser: Browser): Promise<StoryRunner> {
  const page = await browser.newPage({ locale: "en-GB", timezoneId: "Europe/Madrid" });
  const uncaught: string[] = [];
  page.on("pageerror", (error) => uncaught.push(`uncaught: ${error.message}`));
  await page.route(`${ORIGIN}/**`, (route) => {
    const path = join(BUILD, new URL(route.request().url()).pathname);
    return route.fulfill(existsSync(path) ? { path } : { status: 404 });
  });
  await page.goto(`${ORIGIN}/iframe.html`);
  await page.waitForFunction(() => "__STORYBOOK_PREVIEW__" in window);
  await page.evaluate(async () => {
    await window.__STORYBOOK_PREVIEW__.ready();
    // The addon would run axe a second time, and in one theme only.
    window.__STORYBOOK_ADDONS_CHANNEL__.emit("updateGlobals", { globals: { a11y: { manual: true } } });
  });

  return {
    async run(id) {
      const failures = await page.evaluate(showStory, id);
      return [...failures, ...(await accessibilityFaults(page, "component")), ...uncaught.splice(0)];
    },
    followsLanguage: (language, patience = 10_000) => page.evaluate(switchLanguage, { language, patience }),
  };
}

/** Runs in the page. */
async function switchLanguage({
  language,
  patience,
}: {
  language: string;
  patience: number;
}): Promise<boolean> {
  const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
  const words = () =>
    [
      document.body.textContent,
      ...Array.from(document.querySelectorAll("[aria-label]"), (named) => named.ariaLabel),
    ].join();
  const before = words();
  await new Promise((resolve) => {
    channel.once("storyFinished", resolve);
    channel.emit("updateGlobals", { globals: { language } });
  });
  // The texts may still be on their way.
  const end = performance.now() + patience;
  while (words() === before && performance.now() < end) await new Promise(requestAnimationFrame);
  // For the next story. The toolbar's own way would draw this one a third time.
  window.__STORYBOOK_PREVIEW__.storyStoreValue.userGlobals.update({ language: "ca" });
  return words() !== before;
}

/** Runs in the page. `storyFinished` may report success after a failure, so each has its own listener. */
async function showStory(storyId: string): Promise<string[]> {
  const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
  const failures: string[] = [];
  const { promise: finished, resolve } = Promise.withResolvers<unknown>();
  const failureEvents = [
    "playFunctionThrewException",
    "unhandledErrorsWhilePlaying",
    "storyThrewException",
    "storyErrored",
    "storyMissing",
  ];
  const listeners = failureEvents.map((event) => {
    function listener(detail: unknown) {
      failures.push(`${event}: ${(detail as Partial<Error>)?.message ?? JSON.stringify(detail)}`);
      if (event === "storyMissing") resolve(undefined);
    }
    channel.on(event, listener);
    return { event, listener };
  });
  channel.on("storyFinished", resolve);
  channel.emit("setCurrentStory", { storyId, viewMode: "story" });
  await finished;
  channel.off("storyFinished", resolve);
  for (const { event, listener } of listeners) channel.off(event, listener);
  return failures;
}
