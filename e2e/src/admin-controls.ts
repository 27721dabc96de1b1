import { expect, type Locator, type Page } from "@playwright/test";

type JornadaAction = "Results" | "Live" | "Who is missing" | "Close" | "Reopen" | "Edit" | "Delete";

/** Opens the dialog behind one of an admin's buttons on a jornada. */
export async function manage(page: Page, jornada: string, action: JornadaAction): Promise<Locator> {
  const actions = page.getByRole("group", { name: `Manage ${jornada}`, exact: true }).first();
  await actions.getByRole("button", { name: action }).click();
  return page.getByRole("dialog", { name: jornada });
}

export async function expectNotice(page: Page, text: string): Promise<void> {
  await expect(page.getByText(text).last()).toBeVisible();
}

/** Reloads a tab that from then on hears of no change to a jornada, as if it had been asleep. */
export async function stopHearingOfJornadas(page: Page): Promise<void> {
  await page.addInitScript(`{
    const listen = EventSource.prototype.addEventListener;
    EventSource.prototype.addEventListener = function (topic, ...rest) {
      if (!topic.startsWith("jornadas")) listen.call(this, topic, ...rest);
    };
  }`);
  await page.reload();
}
