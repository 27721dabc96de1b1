import { expect, test } from "./src/fixtures";
import { goalBoxes, storedPicks, typeGoals } from "./src/prediction-controls";

const DAY = 86_400_000;

test("a jornada takes 36 key presses, saves by itself and reaches the player's other device", async ({
  rig,
  openAs,
}) => {
  const ana = await rig.register();
  await rig.createJornada({ matches: 18 });
  const phone = await openAs(ana, "/", { viewport: { width: 320, height: 640 } });
  const laptop = await openAs(ana);
  await expect(laptop.getByText("0 of 18")).toBeVisible();

  await typeGoals(phone, "210013".repeat(6));
  await expect(phone.getByRole("button", { name: "Save predictions" })).toBeInViewport();
  await expect(phone.getByText("All saved")).toBeVisible();
  expect(await storedPicks(ana)).toEqual(Array(6).fill(["2-1", "0-0", "1-3"]).flat());
  await expect(laptop.getByText("18 of 18")).toBeVisible();
  await expect(goalBoxes(laptop).last()).toHaveValue("3");

  await goalBoxes(laptop).first().focus();
  await laptop.keyboard.press("End");
  await laptop.keyboard.type("0");
  await expect(goalBoxes(phone).first()).toHaveValue("20");
});

test("a dash, a Tab or a click between the digits changes no score", async ({ rig, openAs }) => {
  const jornada = await rig.createJornada({ matches: 2 });
  const page = await openAs(await rig.register(), "/jornadas");
  const boxes = page.locator(`[id="${jornada.id}"]`).getByRole("textbox");
  const typed = () => boxes.evaluateAll((all) => all.map(({ value }) => value));

  await boxes.first().focus();
  for (const key of ["2", "Tab", "1", "Tab", "0", "Tab", "3"]) await page.keyboard.press(key);
  expect(await typed()).toEqual(["2", "1", "0", "3"]);

  await boxes.first().focus();
  await page.keyboard.type("3-2");
  await boxes.nth(2).click();
  await page.keyboard.type("4");
  expect(await typed()).toEqual(["3", "2", "4", "3"]);

  await boxes.nth(3).click();
  await boxes.nth(3).click();
  await page.keyboard.type("0");
  expect(await typed()).toEqual(["3", "2", "4", "30"]);
});

test("a half-filled match is named and kept, through a reload and a live update", async ({ rig, openAs }) => {
  const ana = await rig.register();
  const jornada = await rig.createJornada();
  const page = await openAs(ana);
  await typeGoals(page, "2x-.13");
  await page.getByRole("button", { name: "Save predictions" }).click();
  const { teamA, teamB } = jornada.matches[1];
  await expect(page.getByRole("alert")).toHaveText(`Half filled in, so not saved: ${teamA} – ${teamB}.`);
  await expect(page.getByText("1 of 3")).toBeVisible();
  expect(await storedPicks(ana)).toEqual(["2-1"]);

  await page.getByRole("link", { name: "Rules" }).click();
  await page.goBack();
  await page.reload();
  await expect(goalBoxes(page).nth(2)).toHaveValue("3");
  await rig.admin.collection("jornadas").update(jornada.id, { name: "Renamed" });
  await expect(page.getByRole("heading", { name: "Renamed" })).toBeVisible();
  await expect(goalBoxes(page).nth(2)).toHaveValue("3");
});

test("typing is never called saved while offline or refused by a full disk, and is sent when it can be", async ({
  rig,
  openAs,
}) => {
  const ana = await rig.register();
  await rig.createJornada();
  const page = await openAs(ana);
  await expect(page.getByText("0 of 3")).toBeVisible();

  await page.context().setOffline(true);
  await typeGoals(page, "21");
  await expect(page.getByRole("alert")).toContainText(
    "Could not save prediction. What you typed is kept. There is no connection",
  );
  await expect(page.getByText("0 of 3")).toBeVisible();
  await page.context().setOffline(false);
  await expect(page.getByText("1 of 3")).toBeVisible();

  await page.route("**/predictions", (route) => route.fulfill({ status: 500, json: {} }), { times: 1 });
  await typeGoals(page, "00", 2);
  await expect(page.getByRole("alert")).toContainText("The server had a problem.");
  await expect(page.getByText("2 of 3")).toBeVisible({ timeout: 20_000 });
  expect(await storedPicks(ana)).toEqual(["2-1", "0-0"]);
});

test("the deadline is one instant for all, by the server's clock, and reveals the picks", async ({
  rig,
  openAs,
}) => {
  const ana = await rig.register({ firstName: "Ana" });
  const pau = await rig.register({ firstName: "Pau" });
  const year = new Date().getFullYear() + 1;
  const jornada = await rig.createJornada({ date: `${year}-11-03T20:00:00.000Z`, matches: 1 });
  await rig.predict(ana, jornada, ["2-1"]);
  const madrid = await openAs(ana);
  const mexico = await openAs(pau, "/reglas", { timezoneId: "America/Mexico_City" });
  await mexico.clock.setSystemTime(Date.now() - DAY);
  await mexico.goto("/");
  await expect(madrid.getByText("3 November · 21:00")).toBeVisible();
  await expect(mexico.getByText("3 November · 14:00")).toBeVisible();
  await expect(mexico.getByText("2 – 1")).toBeHidden();

  await rig.admin.collection("jornadas").update(jornada.id, { date: new Date(Date.now() + 5_400_000) });
  await expect(mexico.getByText(/Closes in 1 h (29|30) min/)).toBeVisible();
  await rig.admin.collection("jornadas").update(jornada.id, { date: new Date(Date.now() + 2000) });
  for (const page of [madrid, mexico]) {
    await expect(page.getByText("Matchday Closed!")).toBeVisible();
    await page.getByRole("link", { name: /^Locked/ }).click();
    await expect(page.getByRole("listitem").filter({ hasText: "Ana" })).toContainText("2 – 1");
    await expect(page.getByRole("listitem").filter({ hasText: "Pau" })).toContainText("No prediction");
  }
});

test("a tab that missed the closing is told that its typing came too late", async ({ rig, openAs }) => {
  const ana = await rig.register({ firstName: "Ana" });
  const jornada = await rig.createJornada({ matches: 1 });
  await rig.predict(ana, jornada, ["1-0"]);
  const page = await openAs(ana, "/reglas");
  await page.route("**/api/realtime", (route) => route.abort());
  await page.goto("/");
  await expect(page.getByText("1 of 1")).toBeVisible();

  await rig.close(jornada);
  await typeGoals(page, "33");
  await expect(page.getByRole("alert")).toContainText("This closed without what you chose here");
  await expect(page.getByRole("link", { name: /^Locked/ })).toContainText("Yours 1 – 0");
  expect(await storedPicks(ana)).toEqual(["1-0"]);
});

test("a postponed match lets the next jornada lead, and a viewer gets no boxes", async ({ rig, openAs }) => {
  const matches = [
    { teamA: "A", teamB: "B" },
    { teamA: "C", teamB: "D", status: "postponed" },
  ];
  await rig.enterResults(await rig.createJornada({ name: "Second", matches }), ["1-0"]);
  await rig.createJornada({ name: "Third" });
  const page = await openAs(await rig.register({ isViewer: true }));
  await expect(page.getByRole("region", { name: "Third" }).getByRole("listitem")).toHaveCount(3);
  await expect(goalBoxes(page)).toHaveCount(0);
  await page.getByRole("link", { name: "Standings" }).click();
  await expect(page.getByRole("region", { name: "Results · Second" })).toContainText("N/A - N/A");
});
