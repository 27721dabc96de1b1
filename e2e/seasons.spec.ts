import { readFile } from "node:fs/promises";
import { builtInRulesets } from "@quiniela/scoring-engine";
import { memberId, runCommand } from "@quiniela/test-rig";
import { expectNotice } from "./src/admin-controls";
import { expect, expectAccessible, test } from "./src/fixtures";

const PHONE = { viewport: { width: 320, height: 640 } };

const rowOf = (page, name) =>
  page
    .getByRole("row")
    .filter({ has: page.getByRole("rowheader", { name }) })
    .first();

async function playFirstJornada(rig) {
  const [montse, ana] = await Promise.all([
    rig.register({ firstName: "Montse", isAdmin: true }),
    rig.register({ firstName: "Ana" }),
  ]);
  const jornada = await rig.createJornada();
  await rig.predict(ana, jornada, ["2-1"]);
  await rig.enterResults(jornada, ["2-1"]);
  return { montse, ana, jornada };
}

async function expectFit(page) {
  await expectAccessible(page);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(320);
}

test("pasted totals reach a table that is open, and are listed under it", async ({ rig, openAs }) => {
  const { montse, ana } = await playFirstJornada(rig);
  const admin = await openAs(montse, "/admin/season", PHONE);
  const table = await openAs(ana, "/clasificacion", PHONE);
  await expect(rowOf(table, "Ana")).toBeVisible();

  await admin.getByRole("button", { name: "Adjust points" }).click();
  await admin.getByLabel("Reason").fill("Totals so far");
  await admin.getByLabel("Paste a table").fill("Ana 120\nMontse -7");
  await expectFit(admin);
  await admin.getByRole("button", { name: "Adjust 2 players" }).click();
  await expect(rowOf(table, "Ana")).toContainText("128");
  await table.getByText("Totals include 1 adjustment").click();
  await expect(table.getByRole("list", { name: "Totals so far" })).toContainText("Montse −7");
});

test("an admin starts a season, takes the last one's table down, and undoes it while it is empty", async ({
  rig,
  openAs,
}) => {
  const { montse } = await playFirstJornada(rig);
  const { seasonId } = await montse.send("/api/quiniela/standings", {});
  await montse.collection("seasons").update(seasonId, { isPublic: true });
  const page = await openAs(montse, "/admin/season");
  await page.getByRole("button", { name: "Start a new season" }).click();
  await page.getByLabel("Name of the new season").fill("Next");
  await page.getByRole("button", { name: "Finish and start" }).click();
  await expectNotice(page, "Next has started.");

  await page.getByRole("link", { name: "Publish" }).click();
  await page.getByRole("checkbox", { name: /^Make the final standings/, checked: true }).click();
  await expectNotice(page, "The standings are now private.");
  expect((await fetch(`${rig.url}/api/quiniela/standings?season=${seasonId}`)).status).toBe(401);

  await page.goBack();
  await page.getByRole("button", { name: "Undo this season" }).click();
  await page.getByRole("button", { name: "Go back" }).click();
  await expectNotice(page, "is the current season again.");
});

test("a finished season shows no admin action, and no later change to a member", async ({ rig, openAs }) => {
  const { montse, ana } = await playFirstJornada(rig);
  const page = await openAs(montse, "/clasificacion");
  const switcher = page.getByRole("combobox", { name: "Season" });
  const actions = page.getByRole("group", { name: "Manage Jornada 1" });
  await expect(actions).toBeVisible();
  await expect(switcher).toBeHidden();

  const next = await montse.collection("seasons").create({ name: "Next" });
  await montse.collection("seasons").update(next.id, { ruleset: builtInRulesets[1] });
  const news = page.getByText("The scoring rules have changed");
  await expect(news).toBeVisible();
  await switcher.selectOption({ index: 1 });
  await expect(page.getByText("This season has finished")).toBeVisible();
  await expect(news).toBeHidden();
  await expect(page.getByRole("heading", { name: "Results · Jornada 1" })).toBeVisible();
  await expect(actions).toBeHidden();

  await ana.collection("users").update(memberId(ana), { firstName: "Laia" });
  // Events arrive on one stream, so by the time that her own new name shows, Ana's has arrived too.
  await montse.collection("users").update(memberId(montse), { firstName: "Mon" });
  await expect(page.getByText("Hello, Mon", { exact: true })).toBeVisible();
  await rowOf(page, "Ana").getByRole("link").click();
  await expect(page.getByRole("heading", { name: "Ana Puig" })).toBeVisible();
  await page.getByRole("link", { name: "Chart" }).click();
  await expect(page).toHaveURL(/grafico\?season=/);
  await expect(page.getByText("Ana Puig").first()).toBeAttached();

  await montse.collection("seasons").delete(next.id);
  await expect(page.getByText("Laia Puig").first()).toBeAttached();
  await expect(switcher).toBeHidden();
});

test("picks are imported from a pasted sheet, and exported again", async ({ rig, openAs }) => {
  const matches = [{ teamA: "Barça", teamB: "Inter" }];
  await rig.enterResults(await rig.createJornada({ matches }), ["2-1"]);
  const page = await openAs(await rig.register({ firstName: "Montse", isAdmin: true }), "/admin/data", PHONE);

  await page.getByLabel("Drop a file or paste predictions").fill("Duel\tMontse\t=1+1\nFCB - Inter\t1-0\t2-1");
  await expect(page.getByText("2 predictions")).toBeVisible();
  await expectFit(page);
  await page.getByRole("button", { name: "Confirm the columns" }).click();
  await page.getByLabel("FCB").selectOption("Barça");
  await expect(page.getByText("1 member will be created")).toBeVisible();
  await expectFit(page);
  await page.getByRole("button", { name: "Import 2 predictions" }).click();
  await expectNotice(page, "Predictions imported.");

  async function download(name) {
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      page.getByRole("button", { name }).click(),
    ]);
    return file.path();
  }
  expect(await readFile(await download("Standings: CSV"), "utf8")).toContain(
    `1,"'=1+1",8,0,1,0\r\n2,Montse Puig,4`,
  );
  await page.locator("input[type=file]").setInputFiles(await download("Predictions: Excel"));
  await expect(page.getByText("Left out: it has predictions")).toBeVisible();
  await expect(page.getByLabel("=1+1").locator(":checked")).toHaveText("=1+1");
});

test("a page that is open across a restore shows the restored pool", async ({ rig, openAs }) => {
  const { ana, jornada } = await playFirstJornada(rig);
  async function quiniela(...args) {
    const command = runCommand([...args, "--data", rig.dataFolder]);
    expect(await command.ended, command.output()).toBe(0);
    return command.output();
  }
  const [backup] = /\S+\.zip/.exec(await quiniela("backup"));

  const page = await openAs(ana, "/clasificacion");
  await expect(rowOf(page, "Ana")).toContainText(/8$/);
  await rig.enterResults(jornada, ["1-0"]);
  await rig.register({ firstName: "Latecomer" });
  await expect(rowOf(page, "Ana")).toContainText(/4$/);
  await expect(rowOf(page, "Latecomer")).toBeVisible();

  await quiniela("restore", backup);
  await expect(rowOf(page, "Ana")).toContainText(/8$/);
  await expect(rowOf(page, "Latecomer")).toBeHidden();
});

test("a void match needs no pick, and a jornada that is all postponed still shows its picks", async ({
  rig,
  openAs,
}) => {
  const ana = await rig.register();
  const final = await rig.createJornada({
    name: "Final",
    matches: [{ teamA: "A", teamB: "B", status: "postponed" }],
  });
  const open = await rig.createJornada({
    matches: [
      { teamA: "C", teamB: "D" },
      { teamA: "E", teamB: "F", status: "void" },
    ],
  });
  for (const jornada of [final, open]) await rig.predict(ana, jornada, ["3-2"]);
  await rig.close(final);

  const page = await openAs(ana);
  await expect(page.getByText("1 of 1")).toBeVisible();
  await page.getByRole("link", { name: "Standings" }).click();
  const results = page.getByRole("region", { name: "Results · Final" });
  await results.scrollIntoViewIfNeeded();
  await expect(results.getByRole("listitem").first()).toContainText(/3\s?[-–]\s?2/);
});
