import { expect, type Locator, type Page } from "@playwright/test";

/** Each row of a standings table as `rank name exact outcome points`, leaving out movement and the own marker. */
export function standingsRows(scope: Page | Locator): Promise<string[]> {
  return scope
    .getByRole("table", { name: "Standings" })
    .locator("tbody tr")
    .evaluateAll((rows) =>
      rows.map((row) =>
        [...row.children].map((cell) => (cell.firstElementChild ?? cell).textContent).join(" "),
      ),
    );
}

export function expectStandings(
  scope: Page | Locator,
  rows: readonly string[],
  timeout?: number,
): Promise<void> {
  return expect.poll(() => standingsRows(scope), { timeout }).toEqual(rows);
}

export function chartCard(page: Page, title: "Cumulative points" | "Positions"): Locator {
  return page.getByRole("region", { name: title });
}

/** Checks the labels at the ends of a chart's lines, from the top down. */
export function expectEndLabels(card: Locator, labels: readonly string[]): Promise<void> {
  return expect(card.locator("svg text").filter({ hasText: / \d+$/ })).toHaveText([...labels]);
}
