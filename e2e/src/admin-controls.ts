import { expect, type Locator, type Page } from "@playwright/test";
import { gotoAndCatchUp } from "./catch-up";

type JornadaAction =
  "Results" | "Live" | "Who is missing" | "Close" | "Reopen" | "Reopen a match" | "Edit" | "Delete";

/** Opens an admin's menu on a jornada. */
export async function openMenu(page: Page, jornada: string): Promise<Locator> {
  const actions = page.getByRole("group", { name: `Manage ${jornada}`, exact: true }).first();
  await actions.getByRole("button", { name: "More actions" }).click();
  return actions.getByRole("dialog");
}

/** Opens the dialog behind an entry of that menu. */
export async function manage(page: Page, jornada: string, action: JornadaAction): Promise<Locator> {
  const menu = await openMenu(page, jornada);
  await menu.getByRole("button", { name: action, exact: true }).click();
  return page.getByRole("dialog", { name: jornada });
}

export async function expectNotice(page: Page, text: string): Promise<void> {
  await expect(page.getByText(text).last()).toBeVisible();
}

/** Reloads a tab that from then on hears of no change to a jornada, as if it had been asleep. */
export async function stopHearingOfJornadas(page: Page): Promise<void> {
  await page.route("**/api/realtime", (route, request) => {
    if (request.method() !== "POST") return route.fallback();
    const { subscriptions, ...rest } = request.postDataJSON() as { subscriptions: string[] };
    const others = subscriptions.filter((topic) => !topic.startsWith("jornadas"));
    return route.fallback({ postData: { ...rest, subscriptions: others } });
  });
  await gotoAndCatchUp(page, page.url());
}

/** Opens a section of Admin that a phone keeps under More. */
export async function openFromMore(page: Page, section: string): Promise<void> {
  const sections = page.getByRole("navigation", { name: "Administration sections" });
  await sections.getByRole("button", { name: /^More/ }).click();
  await sections.getByRole("link", { name: section }).click();
}
