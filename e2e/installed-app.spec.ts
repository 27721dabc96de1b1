import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "./src/fixtures";
import { goalBoxes, storedPicks, typeGoals } from "./src/prediction-controls";

test.use({ serviceWorkers: "allow", rigOptions: { files: {} } });

function keptAddresses(page) {
  return page.evaluate(async () => {
    const kept = await Promise.all(
      (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
    );
    return kept.flat().map(({ url }) => new URL(url).pathname);
  });
}

const untilKept = (page, pattern) =>
  expect.poll(() => keptAddresses(page), { timeout: 20_000 }).toContainEqual(expect.stringMatching(pattern));

test("the app opens with no server, takes a pick, sends it later, and forgets all on logging out", async ({
  rig,
  openAs,
}) => {
  const ana = await rig.register({ firstName: "Ana" });
  const played = await rig.createJornada({ name: "Played", matches: 1 });
  await rig.predict(ana, played, ["2-1"]);
  await rig.close(played);
  await rig.createJornada({ name: "Open" });
  const page = await openAs(ana);
  await typeGoals(page, "10");
  await expect(page.getByText("1 of 3")).toBeVisible();
  await page.getByRole("link", { name: "Standings" }).click();
  await rig.enterResults(played, ["2-1"]);
  const points = page.getByRole("row", { name: /Ana/ }).getByRole("cell").last();
  await expect(points).toHaveText("8");
  for (const file of [/^\/$/, /^\/main.*js/, /jornadas\/mf-manifest/, /standings\/remote.*js/])
    await untilKept(page, file);

  const session = await page.context().newCDPSession(page);
  expect((await session.send("Page.getAppManifest")).errors).toEqual([]);

  await rig.restart(async () => {
    await page.reload();
    await expect(points).toHaveText("8");
    await expect(page.getByText("No connection.")).toBeVisible();
    await page.getByRole("link", { name: "Profile" }).click();
    await expect(page.getByRole("main").getByRole("alert")).toContainText("could not be downloaded");
    await page.goto("/jornadas");
    await expect(goalBoxes(page).first()).toHaveValue("1");
    await typeGoals(page, "33", 2);
    await expect(page.getByText("1 unsaved change")).toBeVisible();
    await expect(page.getByText("1 of 3")).toBeVisible();
    await page.goto("/clasificacion");
  });
  await expect.poll(() => storedPicks(ana), { timeout: 20_000 }).toEqual(["2-1", "1-0", "3-3"]);

  const remembered = async () => JSON.stringify(await page.context().storageState({ indexedDB: true }));
  expect(await remembered()).toContain("Played");
  await page.getByRole("button", { name: "Log out" }).click();
  await expect.poll(remembered).not.toMatch(new RegExp(`Played|Ana|${ana.authStore.record.id}`));
  expect((await keptAddresses(page)).filter((path) => path.startsWith("/api"))).toEqual([]);
  const cachedSheet = await page.evaluate(
    (url) =>
      fetch(url, { cache: "only-if-cached", mode: "same-origin" }).then(
        ({ ok }) => ok,
        () => false,
      ),
    `/api/quiniela/jornadas/${played.id}/sheet?hash=${(await rig.admin.collection("jornadas").getOne(played.id)).sheetHash}`,
  );
  expect(cachedSheet).toBe(false);
});

test("a new shell arrives with nothing cleared, even over a connection too slow to wait for", async ({
  rig,
  openAs,
}) => {
  const page = await openAs(await rig.register());
  await untilKept(page, /^\/$/);

  const index = join(rig.dataFolder, "package/dist/public/index.html");
  await rig.restart(async () =>
    writeFile(index, (await readFile(index, "utf8")).replace("<body>", '<body id="new">')),
  );
  const held = [];
  await page.context().route("**/jornadas", (route) => held.push(route), { times: 1 });
  await page.reload();
  await expect(page.locator("body")).not.toHaveId("new");
  await held[0].continue();
  await expect.poll(() => page.evaluate(async () => Boolean(await caches.match("/?outdated")))).toBe(true);

  await page.reload();
  await expect(page.locator("body")).toHaveId("new");
});
