import { expect, test } from "./src/fixtures";

const PHONE = { viewport: { width: 390, height: 800 } };
const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString();

/** Safari has no scroll anchoring, and Chromium's lets go when much changes at once. */
const withoutAnchoring = (page) =>
  page.evaluate(() => document.body.style.setProperty("overflow-anchor", "none"));

test("a box stays under the thumb when the jornada above it closes", async ({ pool, openAs }) => {
  const above = await pool.createJornada({ name: "Above", matches: 18, date: inDays(1) });
  await pool.createJornada({ name: "Below", matches: 8, date: inDays(8) });
  const page = await openAs(await pool.register(), "/jornadas", PHONE);
  const box = page.getByRole("region", { name: "Below" }).getByRole("textbox").first();
  await box.click();
  await withoutAnchoring(page);
  const { y } = await box.boundingBox();

  await pool.close(above);
  await expect(page.getByRole("region", { name: "Above" }).locator("ul")).toHaveCount(18);
  await expect(box).toBeFocused();
  await expect.poll(async () => (await box.boundingBox()).y).toBeCloseTo(y, -1);
});

test("the short cut to an open jornada holds while the closed ones above it are drawn", async ({
  pool,
  openAs,
}) => {
  // Enough of them that the last is too far down to be drawn before the jump.
  for (let day = 1; day <= 8; day++) {
    const jornada = await pool.createJornada({ date: inDays(day) });
    await pool.predict(pool.admin, jornada, ["1-0"]);
    await pool.close(jornada);
  }
  await pool.close(await pool.createJornada({ name: "Above", matches: 18, date: inDays(9) }));
  await pool.createJornada({ name: "Final", matches: 1, date: inDays(90) });
  const page = await openAs(await pool.register(), "/jornadas", PHONE);
  await expect(page.getByText("What do I need?").first()).toBeVisible();
  await withoutAnchoring(page);

  await page.getByRole("link", { name: /^Final:/ }).click();
  await expect(page.getByRole("region", { name: "Above" }).locator("ul")).toHaveCount(18);
  await expect(page.getByRole("region", { name: "Final" }).getByRole("textbox").first()).toBeInViewport();
});
