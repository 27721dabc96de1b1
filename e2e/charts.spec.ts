import { memberId } from "@quiniela/test-rig";
import { expect, expectAccessible, test } from "./src/fixtures";
import { HOSTILE_NAMES } from "./src/hostile-names";
import { chartCard, expectEndLabels } from "./src/season-views";

test("positions are shared, stay put once past, and follow who plays", async ({ rig, openAs }) => {
  const [ana, laia, pau] = await Promise.all(
    ["Ana", "Laia", "Pau"].map((firstName) => rig.register({ firstName })),
  );
  const first = await rig.createJornada();
  const second = await rig.createJornada();
  await rig.predict(laia, first, ["2-1", "2-1"]);
  await rig.predict(ana, first, ["2-1", "1-0"]);
  await rig.predict(pau, first, ["2-1", "1-0"]);
  await rig.predict(rig.admin, first, ["2-1"]);
  await rig.predict(pau, second, ["0-0"]);
  await rig.enterResults(first, ["2-1", "2-1"]);

  const page = await openAs(ana, "/grafico");
  const [points, positions] = [chartCard(page, "Cumulative points"), chartCard(page, "Positions")];
  await expectEndLabels(points, ["Laia 16", "Ana 12", "Pau 12", "Admin 8"]);
  await expectEndLabels(positions, ["Laia 1", "Ana 2", "Pau 2", "Admin 4"]);
  await expect(points.locator("svg")).toHaveAttribute("viewBox", "0 0 700 700");
  await expect(positions.locator("svg")).toHaveAttribute("viewBox", "0 0 700 400");

  await rig.enterResults(second, ["0-0"]);
  await rig.register({ firstName: "Oriol" });
  await expectEndLabels(points, ["Pau 20", "Laia 16", "Ana 12", "Admin 8", "Oriol 0"]);
  await positions.getByRole("button", { name: "Show as table" }).click();
  await expect(positions.locator("tbody tr")).toHaveText(
    [/^Pau Puig\s2\s1$/, /^Laia Puig\s1\s2$/, /^Ana Puig\s2\s3$/, /^Admin\s4\s4$/, /^Oriol Puig\s5\s5$/],
    { useInnerText: true },
  );
  await expectAccessible(page);

  await rig.admin.collection("users").update(memberId(pau), { isViewer: true });
  await expectEndLabels(points, ["Laia 16", "Ana 12", "Admin 8", "Oriol 0"]);
  await rig.admin.collection("users").update(memberId(pau), { isViewer: false });
  await expectEndLabels(points, ["Pau 20", "Laia 16", "Ana 12", "Admin 8", "Oriol 0"]);

  await page.getByRole("checkbox", { name: "Laia Puig" }).check();
  await expectEndLabels(points, ["Laia 16", "Ana 12"]);
});

test("a point tells its player, matchday and value to a mouse, a finger and a keyboard", async ({
  rig,
  openAs,
}) => {
  const ana = await rig.register({ firstName: HOSTILE_NAMES[1], lastName: "{{count}}" });
  for (const name of ["Opening", "$t(x) night"]) {
    const jornada = await rig.createJornada({ name });
    await rig.predict(ana, jornada, ["2-1"]);
    await rig.enterResults(jornada, ["2-1"]);
  }
  const page = await openAs(ana, "/grafico", { hasTouch: true, viewport: { width: 320, height: 640 } });
  const chart = page.getByRole("slider", { name: "Cumulative points" });
  const tooltip = chart.locator("div");
  const [firstDot, lastDot] = [chart.locator("circle").nth(0), chart.locator("circle").nth(1)];
  const name = `${HOSTILE_NAMES[1]} {{count}}`;

  await firstDot.hover({ force: true });
  await expect(tooltip).toHaveText(`${name}Opening · 8 pts`);
  await page.mouse.move(0, 0);
  await expect(tooltip).toBeHidden();

  await lastDot.tap({ force: true });
  await expect(tooltip).toHaveText(`${name}$t(x) night · 16 pts`);
  await expect(tooltip).toBeInViewport({ ratio: 1 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowLeft");
  await expect(tooltip).toHaveText("AdminOpening · 0 pts");
  await page.keyboard.press("Escape");
  await expect(tooltip).toBeHidden();
});
