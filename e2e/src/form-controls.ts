import type { Locator, Page } from "@playwright/test";

export function buttonIn(within: Page | Locator, name: string): Locator {
  return within.getByRole("button", { name, exact: true });
}

/** Switches a page that nobody has signed in to from Catalan. */
export async function inEnglish(opening: Promise<Page>): Promise<Page> {
  const page = await opening;
  await page.getByRole("button", { name: "English" }).click();
  return page;
}

/** Fills in fields by their labels, and presses the button that submits them. */
export async function fill(page: Page, fields: Record<string, string>, submit: string): Promise<void> {
  for (const [label, value] of Object.entries(fields))
    await page.getByLabel(label, { exact: true }).fill(value);
  await buttonIn(page, submit).click();
}
