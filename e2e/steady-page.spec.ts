import { expect, expectAccessible, test } from "./src/fixtures";
import { holdRequests } from "./src/hold-requests";
import { goalBoxes } from "./src/prediction-controls";

const PHONE = { viewport: { width: 390, height: 800 } };

test("a box takes the focus clear of the save bar, and no save moves a row", async ({ rig, openAs }) => {
  await rig.play({ hasJokers: true });
  await rig.createJornada({ matches: 18 });
  const page = await openAs(await rig.register(), "/jornadas", PHONE);
  const places = () =>
    goalBoxes(page).evaluateAll((all) => all.map((box) => box.getBoundingClientRect().top + scrollY));
  await goalBoxes(page).first().click();
  const before = await places();
  // As in WebKit, which heeds neither when it scrolls to the focus.
  await page.evaluate(() => {
    for (const element of [document.documentElement, ...document.querySelectorAll("input")]) {
      Object.assign(element.style, { scrollMargin: "0", scrollPadding: "0" });
    }
  });

  const gapToBar = () =>
    document.querySelector("[data-save-bar]").getBoundingClientRect().top -
    document.activeElement.getBoundingClientRect().bottom;
  for (let match = 1; match < 18; match++) {
    await page.keyboard.type("21");
    await expect.poll(() => page.evaluate(gapToBar)).toBeGreaterThan(0);
  }
  await page.keyboard.type("21");
  await page.getByRole("button", { name: "Joker" }).last().click();
  await expect(page.getByText("All saved")).toBeVisible();
  expect(await places()).toEqual(before);
});

test("a visit that opens on the device's memory turns to the match that has kicked off since", async ({
  rig,
  openAs,
}) => {
  await rig.createJornada({ name: "Next week" });
  const tonight = await rig.createJornada({ name: "Tonight" });
  const page = await openAs(await rig.register(), "/jornadas", PHONE);
  await goalBoxes(page).first().click();
  await page.keyboard.type("21");
  await expect(page.getByText("1 of 3")).toBeVisible();

  await page.goto("about:blank");
  await rig.enterLive(await rig.close(tonight), ["1-0"]);
  const release = await holdRequests(page, "**/api/quiniela/sync*");
  await page.goto("/jornadas");
  await expect(page.getByRole("heading", { name: "Next week" })).toBeVisible();
  release();
  await expect(page.getByRole("heading", { name: "Tonight" })).toBeVisible();
});

test("an open menu follows its button when the phone is turned", async ({ rig, openAs }) => {
  const page = await openAs(await rig.register(), "/reglas", PHONE);
  const opener = page.getByRole("button", { name: "Your account" });
  const endOf = (locator) => locator.evaluate((element) => Math.round(element.getBoundingClientRect().right));
  await opener.click();
  await page.setViewportSize({ width: 800, height: 390 });
  await expect.poll(() => endOf(page.getByRole("dialog"))).toBe(await endOf(opener));
});

test("a menu at the foot of the screen opens in sight for a double tap, and gives the focus back", async ({
  rig,
  openAs,
}) => {
  for (let count = 0; count < 9; count++) await rig.createJornada();
  const page = await openAs(await rig.register({ isAdmin: true }), "/admin/jornadas", PHONE);
  const opener = page
    .getByRole("group", { name: "Manage Jornada 9" })
    .getByRole("button", { name: "More actions" });
  const menu = page.getByRole("dialog", { name: "More actions" });
  for (const close of [() => page.keyboard.press("Escape"), () => page.mouse.click(5, 200)]) {
    await opener.dblclick();
    await expect(menu).toBeInViewport({ ratio: 0.99 });
    await expectAccessible(page);
    await close();
    await expect(menu).toBeHidden();
    await expect(opener).toBeFocused();
  }
});

test("the organiser's buttons move no box when they arrive late", async ({ rig, openAs }) => {
  await rig.createJornada();
  const page = await openAs(await rig.register({ isAdmin: true }), "/reglas", PHONE);
  const release = await holdRequests(page, "**/remotes/admin/**");
  await page.goto("/jornadas", { waitUntil: "commit" });
  const box = goalBoxes(page).first();
  await box.click();
  const before = await box.boundingBox();

  release();
  await expect(page.getByRole("button", { name: "More actions" })).toBeVisible();
  expect(await box.boundingBox()).toEqual(before);
});
