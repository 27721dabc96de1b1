import { readFile } from "node:fs/promises";
import { memberId } from "@quiniela/test-rig";
import { expect, expectAccessible } from "./src/fixtures";
import { test } from "./src/other-site";
import { setPublic } from "./src/public-pool";
import { expectStandings } from "./src/season-views";

const GROUP = 'R&D "<b>".io';

test("the organiser makes groups, whose tables move live in the portal and a widget, and are exported", async ({
  rig,
  openAs,
  otherSite,
}) => {
  const [ana, pau] = await Promise.all(["Ana", "Pau"].map((firstName) => rig.register({ firstName })));
  const year = new Date().getFullYear() + 1;
  const [first, second, third] = [
    await rig.createJornada({ date: `${year}-03-10T12:00:00Z` }),
    await rig.createJornada({ date: `${year}-04-10T12:00:00Z` }),
    await rig.createJornada({ date: `${year}-04-20T12:00:00Z` }),
  ];
  await rig.predict(ana, first, ["1-0"]);
  await rig.predict(pau, second, ["2-0", "1-1"]);
  await rig.enterResults(first, ["1-0"]);
  await rig.enterResults(second, ["1-0"]);
  await rig.admin.send("/api/quiniela/adjustments", {
    method: "POST",
    body: { reason: "Last year", points: { [memberId(ana)]: 1 } },
  });
  await setPublic(rig, true);

  const page = await openAs(ana, "/clasificacion", { viewport: { width: 320, height: 640 } });
  const tabs = page.getByRole("navigation", { name: "Tables" }).getByRole("link");
  await expectStandings(page, ["1 Ana 1 0 9", "2 Pau 0 1 4", "3 Admin 0 0 0"]);
  await expect(tabs).toHaveText(["Season", "Matchday", "Period"]);
  await tabs.getByText("Matchday").click();
  await expectStandings(page, ["1 Pau 0 1 4", "2 Admin 0 0 0", "2 Ana 0 0 0"]);
  await expect(tabs.getByText("Matchday")).toBeFocused();
  await expect(page.getByLabel("Who", { exact: true })).toHaveCount(0);
  await page.getByRole("button", { name: "Previous matchday" }).first().click();
  await expectStandings(page, ["1 Ana 1 0 8", "2 Admin 0 0 0", "2 Pau 0 0 0"]);

  const admin = await openAs(
    await rig.register({ firstName: "Montse", isAdmin: true, isViewer: true }),
    "/admin/members",
  );
  await admin.getByRole("button", { name: "Set groups" }).click();
  const dialog = admin.getByRole("dialog");
  for (const [group, names, news] of [
    [GROUP, [/^Ana/, /^Pau/], `2 members are now in “${GROUP}”.`],
    ["Board", [/^Admin/, /^Montse/], "2 members are now in “Board”."],
  ]) {
    for (const name of names) await dialog.getByRole("checkbox", { name }).check();
    await dialog.getByLabel("Group", { exact: true }).fill(group);
    await dialog.getByRole("button", { name: "Put in the group" }).click();
    await expect(dialog.getByText(news)).toBeVisible();
  }
  await expectAccessible(admin);

  await tabs.getByText("Groups").click();
  await expectStandings(page, [`1 ${GROUP} 2 6.5`, "2 Board 1 0.0"]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await expectAccessible(page);
  await page.getByRole("link", { name: GROUP }).click();
  await expectStandings(page, ["1 Ana 1 0 9", "2 Pau 0 1 4"]);

  await tabs.getByText("Period").click();
  await expect(page.getByLabel("Period").locator(":checked")).toHaveText(`April ${year}`);
  await page.getByLabel("Who", { exact: true }).selectOption(GROUP);
  await expect(page).toHaveURL(new RegExp(`/periodo/${second.id}/${third.id}/grupo/`));
  await page.reload();
  await expectStandings(page, ["1 Pau 0 1 4", "2 Ana 0 0 0"]);

  await admin.goto("/admin/widget");
  await admin.getByLabel("Period").selectOption(`April ${year}`);
  await admin.getByLabel("Who", { exact: true }).selectOption(GROUP);
  const frame = admin.frameLocator("iframe").locator("html");
  await expectStandings(frame, ["1 Pau 0 1 4", "2 Ana 0 0 0"]);
  expect(await frame.evaluate((root) => root.scrollHeight - innerHeight)).toBe(0);
  const site = await openAs(
    null,
    await otherSite(await admin.getByRole("textbox", { name: "Live table" }).inputValue()),
  );
  await expect(site.getByText(`${GROUP} · Jornada 2 – Jornada 3`)).toBeVisible();

  await rig.enterLive(second, [undefined, "1-1"]);
  for (const view of [page, site]) await expectStandings(view, ["1 Pau 1 1 12", "2 Ana 0 0 0"]);
  await expect(page.getByText("Live · provisional").filter({ visible: true })).toBeVisible();

  await admin.goto("/admin/data");
  await admin.getByLabel("Who", { exact: true }).selectOption("Groups compared");
  const download = admin.waitForEvent("download");
  await admin.getByRole("button", { name: "Standings: CSV" }).click();
  expect(await readFile(await (await download).path(), "utf8")).toContain(
    '1,"R&D ""<b>"".io",6.5,2\r\n2,Board,0,1',
  );
});
