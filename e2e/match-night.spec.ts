import { memberId } from "@quiniela/test-rig";
import { expectNotice, manage } from "./src/admin-controls";
import { expect, expectAccessible } from "./src/fixtures";
import { test } from "./src/other-site";
import { expectStandings } from "./src/season-views";

const PHONE = { viewport: { width: 320, height: 700 } };

async function editSeason({ admin }, changes) {
  const { id } = await admin.collection("seasons").getFirstListItem("");
  await admin.collection("seasons").update(id, changes);
}

/** Ana leads by 50 into a final that she picked 1-0 and Pau 1-2. The admin picked nothing. */
async function beforeTheFinal(rig) {
  await rig.admin.collection("users").update(memberId(rig.admin), { language: "en" });
  const [ana, pau] = [await rig.register({ firstName: "Ana" }), await rig.register({ firstName: "Pau" })];
  const semi = await rig.createJornada({ type: "Semis", matches: 1 });
  await rig.predict(ana, semi, ["1-1"]);
  await rig.enterResults(semi, ["1-1"]);
  const final = await rig.createJornada({
    name: "The final",
    type: "Final",
    matches: [{ teamA: "Reus", teamB: "Olot" }],
  });
  await rig.predict(ana, final, ["1-0"]);
  await rig.predict(pau, final, ["1-2"]);
  await rig.close(final);
  const expectedMatches = { "Fase de Liga": 0, "Play-offs": 0, Octavos: 0, Quartos: 0, Semis: 1 };
  await editSeason(rig, { isPublic: true, expectedMatches });
  return { ana, pau };
}

test("a final is played goal by goal, with two players and a widget watching", async ({
  rig,
  openAs,
  otherSite,
}) => {
  // Four devices are open at once.
  test.slow();
  const { ana, pau } = await beforeTheFinal(rig);
  const night = await openAs(pau, "/jornadas", PHONE);
  const table = await openAs(ana, "/clasificacion");
  const embedded = `<script src="${rig.url}/widget.js"></script><quiniela-standings></quiniela-standings>`;
  const site = await openAs(null, await otherSite(embedded));
  const dialog = await manage(await openAs(rig.admin, "/jornadas", PHONE), "The final", "Live");
  const tap = (name, clickCount = 1) =>
    dialog.getByRole("button", { name, exact: true }).click({ clickCount });
  const myPick = night
    .getByRole("list", { name: "Predictions for Reus – Olot" })
    .getByRole("listitem")
    .filter({ hasText: "Pau" });
  async function expectTables(...rows) {
    for (const page of [table, site]) await expectStandings(page, rows);
  }

  await expect(night.getByText("Can still win").locator("..")).toContainText("3 of 3");
  await night.getByRole("link", { name: /Reus/ }).click();
  await expect(night.getByText("1 – 2 takes you up to 1st.")).toBeVisible();
  await expect(night.getByRole("main")).toContainText("1 · 50% 2 · 50%");

  await tap("Goal for Reus");
  await expectTables("1 Ana 2 0 125", "2 Admin 0 0 0", "2 Pau 0 0 0");
  await expect(table.getByText("Live · provisional")).toBeVisible();
  await expect(site.getByText("Provisional, with the matches in play as they stand.")).toBeVisible();
  for (const page of [table, site]) {
    await expect(page.getByRole("row", { name: /Ana/ })).toContainText("+75");
  }
  await expect(night.getByRole("rowheader").first()).toHaveAccessibleName("Reus 1");

  await tap("Goal for Olot", 3);
  await expectTables("1 Ana 1 0 50", "2 Pau 0 1 40", "3 Admin 0 0 0");
  await expect(night.getByText("You are 2nd with any likely score.")).toBeVisible();

  await tap("Take back a goal for Olot");
  await expectTables("1 Pau 1 0 75", "2 Ana 1 0 50", "3 Admin 0 0 0");
  for (const page of [table, site])
    await expect(page.getByRole("row", { name: /Pau/ })).toContainText("up 1");
  await expect(night.getByText("1 – 2 keeps you 1st.")).toBeVisible();
  await expect(myPick).toContainText("Exact +75 pts");
  await expect(table.getByText("Can still win").locator("..")).toContainText("3 of 3");

  await expectAccessible(night);
  await night.getByRole("link", { name: "The final" }).click();
  await night.getByText("Imagine the results").click();
  await night.getByRole("textbox", { name: "Goals for Reus" }).click();
  await night.keyboard.type("32");
  await expect(night.getByText("You would be 2nd.")).toBeVisible();
  await expect(night.getByRole("list", { name: "Imagined standings" })).toContainText(
    /Ana.* up 1 place 90 pts/,
  );
  for (const page of [night, table, site, dialog.page()]) await expectAccessible(page);

  await tap("Full time");
  for (const page of [table, site]) await expect(page.getByText("Provisional")).toBeHidden();
  await expectTables("1 Pau 1 0 75", "2 Ana 1 0 50", "3 Admin 0 0 0");
  await expect(table.getByText("Pau wins the pool")).toBeVisible();
  await expect(night.getByText("Imagine the results")).toBeHidden();
});

test("a round that the organiser expects keeps the race open", async ({ rig, openAs }) => {
  const { ana } = await beforeTheFinal(rig);
  const table = await openAs(ana, "/clasificacion");
  await expect(table.getByText("Can still win")).toBeVisible();
  const admin = await openAs(rig.admin, "/admin/season");
  for (const [round, text, right] of [
    ["Quarter-finals", "", "0"],
    ["Semi-finals", "two", "1"],
  ]) {
    await admin.getByLabel(round).fill(text);
    await admin.keyboard.press("Enter");
    await expect(admin.getByLabel(round)).toHaveAccessibleDescription(/a whole number/);
    await admin.getByLabel(round).fill(right);
  }
  await admin.getByLabel("Semi-finals").fill("2");
  await admin.keyboard.press("Enter");
  await expectNotice(admin, "Season saved.");
  await expect(table.getByText("Can still win")).toBeHidden();
});

test("a player who only picks fetches nothing of match night", async ({ rig, openAs }) => {
  const lastNight = await rig.createJornada();
  await rig.predict(rig.admin, lastNight, ["1-0"]);
  await rig.enterResults(lastNight, ["1-0"]);
  await rig.createJornada({ matches: 18 });
  const page = await openAs(await rig.register(), "/api/health", PHONE);
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const fetched = () => [/\/scored\./, /\/sheet\?/].map((kind) => requests.some((url) => kind.test(url)));

  await page.goto("/jornadas");
  await page.getByRole("textbox").first().focus();
  await page.keyboard.type("21");
  await expect(page.getByText("1 of 18")).toBeVisible();
  expect(fetched()).toEqual([false, false]);

  await page.getByRole("button", { name: "Previous matchday" }).click();
  await expect(page.getByText("N/P")).toHaveCount(3);
  expect(fetched()).toEqual([true, true]);
});
