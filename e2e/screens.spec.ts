import { expect, expectAccessible, test } from "./src/fixtures";

const SCREENS = [
  ["Standings", "/clasificacion", "Results · Jornada 1"],
  ["Chart", "/grafico", "Cumulative points"],
  ["Rules", "/reglas", "Scoring"],
  ["Profile", "/perfil", "Password"],
  ["Matchdays", "/jornadas", "Jornada 2"],
];

for (const width of [320, 1280]) {
  test(`every view has its address, fits ${width} px and passes axe`, async ({ rig, openAs }) => {
    const ana = await rig.register({ firstName: "Maximiliana de les Mercès" });
    const matches = [
      { teamA: "Club Atlético de Sierrablanca", teamB: "Borussia Niederrheinbacher" },
      { teamA: "PSV", teamB: "Bodø/Glimt" },
    ];
    const [played, closed, open] = [
      await rig.createJornada({ matches }),
      await rig.createJornada({ matches }),
      await rig.createJornada({ matches }),
    ];
    for (const jornada of [played, closed, open]) await rig.predict(ana, jornada, ["2-1", "1-0"]);
    await rig.enterResults(played, ["2-1", "3-0"]);
    await rig.close(closed);

    const page = await openAs(ana, "/", { viewport: { width, height: 1600 } });
    for (const [tab, path, heading] of SCREENS) {
      await page.getByRole("link", { name: tab, exact: true }).press("Enter");
      await expect(page).toHaveURL(path);
      await expect(page.getByRole("heading", { name: heading, exact: true })).toBeVisible();
      await expect(page.getByText("Loading…")).toHaveCount(0);
      await expect(page.getByRole("main")).toBeFocused();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      await expectAccessible(page);
    }

    await page.goBack();
    await expect(page).toHaveTitle("Profile · Quiniela");
    await page.goto("/admin/members");
    await expect(page.getByText("Only admins can open this page.")).toBeVisible();
  });
}
