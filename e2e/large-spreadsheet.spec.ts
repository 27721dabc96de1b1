import { expect, test } from "./src/fixtures";

const PLAYERS = Array.from({ length: 80 }, (_, index) => ({ firstName: `Player${index}` }));

test("a spreadsheet so large that it takes a worker is written and read under the portal's policy", async ({
  rig,
  openAs,
}, info) => {
  const jornada = await rig.close(await rig.createJornada({ matches: 64 }));
  const picks = Object.fromEntries(jornada.matches.map(({ id }) => [id, PLAYERS.map(() => "2-1").join()]));
  await rig.admin.send("/api/quiniela/picks-import", { method: "POST", body: { players: PLAYERS, picks } });
  const page = await openAs(await rig.register({ isAdmin: true }), "/admin/data");

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.waitForEvent("worker"),
    page.getByRole("button", { name: "Predictions: Excel" }).click(),
  ]);
  await download.saveAs(info.outputPath("picks.xlsx"));
  await page.locator("input[type=file]").setInputFiles(info.outputPath("picks.xlsx"));
  await expect(page.getByText("Left out: it has predictions")).toBeVisible();
});
