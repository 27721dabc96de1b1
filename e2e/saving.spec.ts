import { memberId } from "@quiniela/test-rig";
import { expect, expectAccessible, test } from "./src/fixtures";
import { goalBoxes, storedPicks, typeGoals } from "./src/prediction-controls";

test("a slow typist's finished pairs count at the deadline, though no reply has come", async ({
  rig,
  openAs,
}) => {
  const ana = await rig.register();
  const jornada = await rig.createJornada({ matches: 18 });
  const page = await openAs(ana, `/jornadas/${jornada.id}`);
  await page.route("**/predictions", (route) => route.fetch());
  await goalBoxes(page).first().click();

  await page.keyboard.type("21003", { delay: 600 });
  await expect.poll(() => storedPicks(ana)).toEqual(["2-1", "0-0"]);
  await rig.close(jornada);
  const { teamA, teamB } = jornada.matches[2];
  await expect(page.getByRole("alert")).toHaveText(
    `This closed without what you chose here, which does not count: ${teamA} – ${teamB} (3‑?).`,
  );
});

test("a pair typed just before the tab closes counts", async ({ rig, openAs }) => {
  const ana = await rig.register();
  const page = await openAs(ana, `/jornadas/${(await rig.createJornada()).id}`);
  await typeGoals(page, "21");
  await page.goto("about:blank");
  await expect.poll(() => storedPicks(ana)).toEqual(["2-1"]);
});

test("logging out sends what was just typed, and asks if it cannot", async ({ rig, openAs }) => {
  const ana = await rig.register();
  const jornada = await rig.createJornada();
  const page = await openAs(ana, `/jornadas/${jornada.id}`);
  const logOut = () => page.getByRole("button", { name: "Log out" }).click();
  await page.route("**/predictions", (route) => route.abort());
  await typeGoals(page, "21");
  await logOut();
  await expect(page.getByRole("dialog")).toContainText("have not been saved yet");
  await page.getByRole("button", { name: "Cancel" }).click();

  await page.unroute("**/predictions");
  await typeGoals(page, "00", 2);
  await logOut();
  await expect(page.getByRole("heading", { name: "Log in" })).toBeVisible();
  expect(await storedPicks(ana)).toEqual(["2-1", "0-0"]);
  expect(await page.evaluate(() => Object.keys(localStorage).join())).not.toContain(memberId(ana));
});

test("any page sends what was typed offline, and tells once what came too late or gave way", async ({
  rig,
  openAs,
}) => {
  const ana = await rig.register();
  const played = await rig.createJornada({ matches: [{ teamA: "Reus", teamB: "Olot" }] });
  const open = await rig.createJornada({ matches: 2 });
  const page = await openAs(ana, "about:blank");
  // A save that leaves as its page closes slips past `page.route`.
  await page.addInitScript(() => {
    const fetch = window.fetch.bind(window);
    const isLost = (url) => location.pathname.startsWith("/jornadas") && `${url}`.endsWith("/predictions");
    window.fetch = (url, init) =>
      isLost(url) ? Promise.reject(new TypeError("Offline.")) : fetch(url, init);
  });
  await page.goto(`/jornadas/${played.id}`);
  await page.getByRole("textbox", { name: "Goals for Reus" }).click();
  await page.keyboard.type("44");
  await page.goto(`/jornadas/${open.id}`);
  await page.getByRole("textbox", { name: `Goals for ${open.matches[0].teamA}` }).click();
  await page.keyboard.type("0012");
  await page.goto("about:blank");

  await rig.predict(ana, open, ["3-1"]);
  await rig.enterResults(played, ["1-0"]);
  await page.goto("/reglas");
  const notice = page.getByRole("alert");
  await expect(notice).toContainText("does not count: Reus – Olot (4‑4).");
  await expect(notice).toContainText(/A later choice from another device stands.*\(0‑0\)/);
  expect(await storedPicks(ana)).toEqual(["3-1", "1-2"]);
  await expectAccessible(page);

  await page.reload();
  await page.getByRole("link", { name: "Standings" }).click();
  await expect(page.getByRole("table").first()).toBeVisible();
  await expect(notice).toBeHidden();
});

test("parts that failed offline load when the connection returns, on screen or not", async ({
  rig,
  openAs,
}) => {
  const page = await openAs(await rig.register(), "/reglas");
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  await page.context().setOffline(true);
  for (const name of ["Chart", "Profile"]) {
    await page.getByRole("link", { name }).click();
    await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  }

  await page.context().setOffline(false);
  await expect(page.getByRole("heading", { name: "Your details" })).toBeVisible();
  await page.getByRole("link", { name: "Chart" }).click();
  await expect(page.getByText("There is no data yet.")).toBeVisible();
});
