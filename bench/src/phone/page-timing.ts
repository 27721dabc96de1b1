// Playwright's locators would run on the slowed thread that is being timed, so these use the page's own means.
import type { Page } from "@playwright/test";

export const GOAL_BOX = "input[data-goals]";
export const TABLE_ROW = 'table[aria-label="Standings"] tbody tr';

/** The browser reports no task shorter than this. */
const LONG_TASK_MS = 50;
const TIMEOUT_MS = 45_000;

/** Waits until an element with some text is painted, and resolves to the page's clock at that moment. */
export function painted(page: Page, selector: string, text = ""): Promise<number> {
  return page.evaluate(
    async (wanted) => {
      const deadline = performance.now() + wanted.timeoutMs;
      for (let isThere = false; !isThere; ) {
        if (performance.now() > deadline) throw new Error(`The page never showed ${JSON.stringify(wanted)}.`);
        await new Promise(requestAnimationFrame);
        const elements = [...document.querySelectorAll(wanted.selector)];
        isThere = elements.some(({ textContent }) => textContent.includes(wanted.text));
      }
      await new Promise((resolve) => setTimeout(resolve));
      return performance.now();
    },
    { selector, text, timeoutMs: TIMEOUT_MS },
  );
}

/** Opens an address, and resolves to how long an element took to be painted. */
export async function visit(page: Page, path: string, selector: string): Promise<number> {
  await page.goto(path, { waitUntil: "commit" });
  return painted(page, selector);
}

/** Clicks the last element with some text, and resolves to the page's clock just before. */
export function click(page: Page, selector: string, text = ""): Promise<number> {
  return page.evaluate(
    (wanted) => {
      const elements = [...document.querySelectorAll<HTMLElement>(wanted.selector)];
      const element = elements.findLast(({ textContent }) => textContent.includes(wanted.text));
      if (!element) throw new Error(`The page has no ${JSON.stringify(wanted)}.`);
      // The browser would not count a task that its debugger began.
      setTimeout(() => element.click());
      return performance.now();
    },
    { selector, text },
  );
}

/** The longest task of the page's main thread during `work`, or 50 ms if none was that long. */
export async function longestTask(page: Page, work: () => Promise<unknown>): Promise<number> {
  const durations = await page.evaluateHandle(() => {
    const seen: number[] = [];
    const observer = new PerformanceObserver((list) =>
      seen.push(...list.getEntries().map((task) => task.duration)),
    );
    observer.observe({ type: "longtask" });
    return seen;
  });
  await work();
  await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));
  return Math.max(LONG_TASK_MS, ...(await durations.jsonValue()));
}
