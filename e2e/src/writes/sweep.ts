import { expect, type Locator, type Page, test } from "@playwright/test";
import { buttonIn } from "../form-controls";
import { type Scene, topButton, type Write } from "./write";

/** A way to get a tap wrong. `answered` resolves once the screen has told its outcome. */
export type Slip = (button: Locator, answered: () => Promise<void>, write: Write) => Promise<void>;

const titleOf = ({ sends, says, unsays }: Write) => `${Object.keys(sends).join()}: ${says ?? unsays ?? ""}`;

/** Makes each write with the slip. One that fails is reported, and the rest go on from a fresh page. */
export async function sweep(scene: Scene, writes: readonly Write[], slip: Slip): Promise<void> {
  const { page } = scene;
  const answers = watchAnswers(page);
  page.setDefaultTimeout(10_000);
  page.on("dialog", (question) => void question.accept());

  for (const write of writes) {
    const title = titleOf(write);
    await test
      .step(title, () => make(scene, write, slip, answers))
      .catch(async (error: Error) => {
        expect.soft(error.message, title).toBe("");
        await page.goto(write.at ?? page.url());
        answers.length = 0;
      });
  }
}

async function make(scene: Scene, write: Write, slip: Slip, answers: string[]): Promise<void> {
  const { page, rig } = scene;
  const { sends, says, unsays, stores } = write;
  const button = typeof write.button === "string" ? topButton(page, write.button) : write.button(page);
  const notices = page.getByRole("region", { name: "Notices" }).locator("> div");
  const saying = (text: string) => page.getByText(text).filter({ visible: true });
  const log = rig.admin.collection<{ action: string }>("log");

  await write.given?.(scene);
  if (write.at) await open(page, write.at);
  await buttonIn(
    write.button === "Undo" ? notices.filter({ hasNotText: "Undo" }) : notices,
    "Close",
  ).evaluateAll((all: HTMLElement[]) => all.forEach((close) => close.click()));
  await write.reach?.(page);
  await button.waitFor();
  if (says) await expect(saying(says)).toHaveCount(0);
  if (unsays) await expect(saying(unsays)).not.toHaveCount(0);
  const { totalItems: logged } = await log.getList(1, 1);

  async function answered(): Promise<void> {
    await expect.poll(() => answers, { intervals: [20] }).toEqual(Object.values(sends));
    if (says) await expect(saying(says)).not.toHaveCount(0);
    if (unsays) await expect(saying(unsays)).toHaveCount(0);
    await expect(page.getByText("Not saved", { exact: true })).toHaveCount(0);
  }
  await slip(button, answered, write);

  const entries = await log.getFullList({ sort: "@rowid", fields: "action" });
  expect
    .soft(
      entries.slice(logged).map(({ action }) => action),
      titleOf(write),
    )
    .toEqual(write.logs);
  if (stores)
    expect.soft(await stores[0](scene), titleOf(write)).toMatchObject(stores[1] as Record<string, unknown>);
  await answered();
  const told = await notices.or(page.getByRole("alert")).allTextContents();
  expect
    .soft(
      told.filter((text) => !says || !text.includes(says)),
      titleOf(write),
    )
    .toEqual([]);
  answers.length = 0;
}

/** The writes that the page has had an answer to, as `Write.sends` has them. */
function watchAnswers(page: Page): string[] {
  const answers: string[] = [];
  page.on("response", (response) => {
    const request = response.request();
    if (!request.headers()["idempotency-key"]) return;
    const path = new URL(request.url()).pathname.replace(/^\/api\/\w+\//, "").replace(/\b[a-z\d]{15}\b/, "*");
    answers.push(`${request.method()} ${path}${response.ok() ? "" : `: ${response.status()}`}`);
  });
  return answers;
}

/** Goes to an address as a link would, since loading the page for each would take most of the time. */
async function open(page: Page, path: string): Promise<void> {
  await page.evaluate((to) => history.pushState(null, "", to), path);
  if (await page.getByRole("dialog").isVisible()) await page.keyboard.press("Escape");
}
