import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import type axe from "axe-core";

declare const window: { axe: typeof axe };

const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

/** The only rules whose verdict depends on colour, and so on the theme. */
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

/**
 * What axe finds in the page as it stands, light and dark, one line for each. A `component` need not
 * have the landmarks and headings of a whole page. The page is left in the light theme.
 */
export async function accessibilityFaults(page: Page, scope: "page" | "component"): Promise<string[]> {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(`${AXE};undefined`);
  const root = scope === "page" ? "html" : "body";
  const rules = { "target-size": { enabled: true }, region: { enabled: scope === "page" } };
  const dark = await faultsInTheme(page, "dark", root, { runOnly: COLOUR_RULES });
  return [...(await faultsInTheme(page, "light", root, { rules })), ...dark];
}

/** Fails on whatever axe finds in the page, light or dark, once its heading has come. */
export async function expectAccessible(page: Page): Promise<void> {
  await expect(page.locator("h1").first()).toBeAttached();
  expect(await accessibilityFaults(page, "page")).toEqual([]);
}

async function faultsInTheme(page: Page, theme: "light" | "dark", root: string, options: axe.RunOptions) {
  await page.emulateMedia({ colorScheme: theme });
  const faults = await page.evaluate(
    async ([root, options]) => {
      // Halfway through a fade, text has a colour that nobody is meant to read. A fade can start another.
      const unfinished = () =>
        document
          .getAnimations()
          .filter(
            ({ effect, playState }) => playState === "running" && effect?.getTiming().iterations !== Infinity,
          );
      for (let running = unfinished(); running.length > 0; running = unfinished()) {
        for (const animation of running) animation.finish();
      }
      const { violations } = await window.axe.run(root, {
        ...options,
        resultTypes: ["violations"],
        selectors: false,
      });
      return violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary?.replace(/\s+/g, " ")}`),
      );
    },
    [root, options] as const,
  );
  return faults.map((fault) => `${theme} ${fault}`);
}
