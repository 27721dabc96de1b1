import { providerMatch, startProvider } from "@quiniela/test-rig";
import { test as base, expect, expectAccessible } from "./src/fixtures";

const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async provider({}, provide) {
    const provider = await startProvider();
    await provide(provider);
    await provider.stop();
  },
  rigOptions: ({ provider }, provide) => provide({ env: { QUINIELA_FOOTBALL_DATA_URL: provider.url } }),
});

test("an admin connects football-data.org, names a team once and confirms a final in one tap", async ({
  rig,
  provider,
  openAs,
}) => {
  await rig.admin.collection("users").update(rig.admin.authStore.record.id, { language: "en" });
  const final = await rig.createJornada({
    name: "Final",
    type: "Final",
    matches: [{ teamA: "Nord", teamB: "Sud" }],
  });
  await rig.predict(rig.admin, final, ["2-1"]);
  const playedAt = new Date(Date.now() - 5 * 3_600_000).toISOString();
  const played = { stage: "FINAL", matchday: 0, status: "FINISHED", fullTime: "2-1" };
  provider.matches = [providerMatch("FC Nord 1909 - Sud", playedAt, played)];
  const page = await openAs(rig.admin, "/admin/import", { viewport: { width: 320, height: 640 } });

  async function saveToken(button, token) {
    await page.getByRole("button", { name: button }).click();
    await expect(page.getByLabel("football-data.org token")).toHaveValue("");
    await page.getByLabel("football-data.org token").fill(token);
    await page.getByLabel("Year in which the season starts").fill("2026-27");
    await page.getByRole("button", { name: "Save and sync" }).click();
  }
  await saveToken("Set up", "mistyped");
  await expect(page.getByText("football-data.org does not accept the token.")).toBeVisible();
  await page.goto("/jornadas");
  await expect(page.getByText("The last sync with football-data.org failed.")).toBeVisible();
  await page.getByRole("link", { name: "Automatic results" }).click();
  await saveToken("Settings", "good-token");
  await expect(page.getByText("Last sync:")).toBeVisible();

  await expect(page.getByText("On the free plan, scores are delayed.")).toBeVisible();

  await expect(page.getByText("1 team name is new to this season.")).toBeVisible();
  await page.getByRole("button", { name: "Review", exact: true }).click();
  await expect(page.getByLabel("FC Nord 1909")).toHaveValue("Nord");
  await page.getByRole("button", { name: "Confirm the teams" }).click();
  await page.getByRole("button", { name: "Apply the import" }).click();
  await expect(page).toHaveURL(/\/admin\/jornadas$/);

  await expect(page.getByText("1 score is waiting for you to confirm it.")).toBeVisible();
  await page.getByRole("link", { name: "Now", exact: true }).click();
  await page.getByRole("button", { name: "Review: Automatic results" }).click();
  const confirm = page.getByRole("button", { name: "Confirm: Nord – Sud" });
  await expect(confirm).toBeVisible();
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await expectAccessible(page);
  await confirm.click();
  await expect(confirm).toBeHidden();
  expect((await rig.admin.send("/api/quiniela/standings")).rows[0].score).toBe(75);

  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByRole("button", { name: "Forget the token" }).click();
  await expect(page.getByRole("button", { name: "Set up" })).toBeVisible();
});
