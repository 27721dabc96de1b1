import { memberId } from "@quiniela/test-rig";
import { expect, expectAccessible, test } from "./src/fixtures";
import { HOSTILE_NAMES } from "./src/hostile-names";
import { expectStandings } from "./src/season-views";

test("level players share a rank, namesakes are told apart and movement is put in words", async ({
  rig,
  openAs,
}) => {
  const ana = await rig.register({ firstName: "Ana" });
  const puig = await rig.register({ firstName: "Jordi", lastName: "Puig" });
  const serra = await rig.register({ firstName: "Jordi", lastName: "Serra" });
  const first = await rig.createJornada();
  const second = await rig.createJornada();
  await rig.predict(rig.admin, first, ["2-1"]);
  await rig.predict(puig, first, ["1-0", "1-0", "1-0"]);
  await rig.predict(serra, first, ["2-1", "1-0"]);
  await rig.predict(ana, second, ["0-0", "0-0"]);
  await rig.enterResults(first, ["2-1", "2-1", "2-1"]);
  await rig.enterResults(second, ["0-0", "0-0"]);

  const page = await openAs(ana, "/clasificacion", { viewport: { width: 320, height: 640 } });
  await expectStandings(page, ["1 Ana 2 0 16", "2 Jordi S. 1 1 12", "2 Jordi P. 0 3 12", "4 Admin 1 0 8"]);
  const table = page.getByRole("table", { name: "Standings" });
  await expect(table.getByRole("row", { name: "1 up 3 places Ana you 2 0 16" })).toBeVisible();
  await expect(table.getByRole("row", { name: "4 down 1 place Admin" })).toBeVisible();
  await expect(page.getByText("after Jornada 2")).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await expectAccessible(page);
});

test("a late joiner starts at nothing, and a viewer leaves the table and returns with every point", async ({
  rig,
  openAs,
}) => {
  const ana = await rig.register({ firstName: "Ana" });
  const jornada = await rig.createJornada();
  await rig.predict(ana, jornada, ["2-1"]);
  await rig.enterResults(jornada, ["2-1"]);
  const page = await openAs(ana, "/clasificacion");
  await expectStandings(page, ["1 Ana 1 0 8", "2 Admin 0 0 0"]);

  await rig.register({ firstName: "Oriol" });
  const everyone = ["1 Ana 1 0 8", "2 Admin 0 0 0", "2 Oriol 0 0 0"];
  await expectStandings(page, everyone);

  await rig.admin.collection("users").update(memberId(ana), { isViewer: true });
  await expectStandings(page, ["1 Admin 0 0 0", "1 Oriol 0 0 0"]);
  await rig.admin.collection("users").update(memberId(ana), { isViewer: false });
  await expectStandings(page, everyone);
});

test("a pool of viewers has no table, and names appear in it as typed", async ({ rig, openAs }) => {
  await rig.admin.collection("users").update(memberId(rig.admin), { isViewer: true });
  const page = await openAs(await rig.register({ isViewer: true }), "/clasificacion");
  await expect(page.getByText("No players have registered yet.")).toBeVisible();

  await Promise.all(HOSTILE_NAMES.map((firstName) => rig.register({ firstName })));
  await expectStandings(
    page,
    HOSTILE_NAMES.map((name) => `1 ${name} 0 0 0`),
  );
});

test("the focus stays on its player when a result moves them", async ({ rig, openAs }) => {
  const ana = await rig.register({ firstName: "Ana" });
  const jornada = await rig.createJornada();
  await rig.predict(ana, jornada, ["2-1"]);
  const page = await openAs(ana, "/clasificacion");
  await expectStandings(page, ["1 Admin 0 0 0", "1 Ana 0 0 0"]);
  await page.getByRole("link", { name: "Ana" }).focus();

  await rig.enterResults(jornada, ["2-1"]);
  await expectStandings(page, ["1 Ana 1 0 8", "2 Admin 0 0 0"]);
  await expect(page.getByRole("link", { name: "Ana" })).toBeFocused();
});

test("back from a player's page, a long table has its search and the latest points", async ({
  rig,
  openAs,
}) => {
  const ana = await rig.register({ firstName: "Ana" });
  for (let index = 0; index < 30; index++) {
    await rig.admin.send("/api/quiniela/members", { method: "POST", body: { firstName: `Pau${index}` } });
  }
  const jornada = await rig.createJornada();
  await rig.predict(ana, jornada, ["2-1"]);
  const page = await openAs(ana, "/clasificacion");
  await page.getByRole("searchbox").fill("ana");
  await page.getByRole("link", { name: "Ana" }).click();
  await expect(page.getByRole("heading", { level: 1, name: /^Ana/ })).toBeFocused();

  await rig.enterResults(jornada, ["2-1"]);
  await page.goBack();
  await expect(page.getByRole("searchbox")).toHaveValue("ana");
  await expectStandings(page, ["1 Ana 1 0 8"]);
});

test("the server's table stands in until the sheets arrive, and is not needed", async ({ rig, openAs }) => {
  const ana = await rig.register({ firstName: "Ana" });
  const jornada = await rig.createJornada();
  await rig.predict(ana, jornada, ["2-1", "1-0"]);
  await rig.enterResults(jornada, ["2-1"]);
  const page = await openAs(ana, "/reglas", { viewport: { width: 390, height: 844 } });
  const held = [];
  await page.route("**/sheet?*", (route) => void held.push(route));
  await page.getByRole("link", { name: "Standings" }).click();
  await expectStandings(page, ["1 Ana 1 0 8", "2 Admin 0 0 0"]);

  await rig.enterResults(jornada, ["2-1", "2-0"]);
  await expect.poll(() => held).toHaveLength(1);
  await held[0].continue();
  await expectStandings(page, ["1 Ana 1 1 12", "2 Admin 0 0 0"]);

  await page.unroute("**/sheet?*");
  await page.route("**/standings?*", (route) => route.abort());
  await page.goto("/clasificacion?season=none");
  await expectStandings(page, ["1 Ana 1 1 12", "2 Admin 0 0 0"]);
  await expect(page.getByText("The season that this address asks for does not exist.")).toBeVisible();

  await expect(page.getByRole("button", { name: "Log out" })).toBeHidden();
  await page.getByRole("button", { name: "Your account" }).click();
  await page.getByRole("button", { name: "Log out" }).click();
  await expect(page.getByRole("heading", { name: "Log in" })).toBeVisible();
});
