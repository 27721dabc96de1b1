import { expect, expectAccessible, test } from "./src/fixtures";
import { seedLeague } from "./src/league";
import { goalBoxes } from "./src/prediction-controls";

const SCREEN = { width: 390, height: 844 };

/** On the first screen, and under neither the tabs nor the save bar. */
async function expectInSight(locator) {
  await expect(locator).toBeInViewport({ ratio: 1 });
  const isOnTop = (element) => {
    const { left, width, bottom } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(left + width / 2, bottom - 2));
  };
  expect(await locator.evaluate(isOnTop)).toBe(true);
}

async function expectTwoScreensAtMost(page) {
  await expect(page.getByText("Loading…")).toHaveCount(0);
  expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBeLessThanOrEqual(
    2 * SCREEN.height,
  );
}

const placesOf = (locator) =>
  locator.evaluateAll((all) => all.map((one) => Math.round(one.getBoundingClientRect().top + scrollY)));
const figure = (page, label) => page.getByRole("term").filter({ hasText: label }).locator("+ dd");

for (const game of [{ lock: "jornada" }, { lock: "match", hasJokers: true }]) {
  test(`a league that locks by ${game.lock} answers match night and the next morning on the first screen`, async ({
    rig,
    openAs,
  }) => {
    await rig.play(game);
    const { me, tonight, passHours } = await seedLeague(rig, game.hasJokers);
    const page = await openAs(me, "/", { viewport: SCREEN });
    const matchday = page.getByRole("region", { name: "Matchday 20" });
    const inPlay = matchday.getByRole("link", { name: /^Live/ });
    const rows = matchday.getByRole("listitem");
    const standing = async () => {
      const { rows: table } = await me.send("/api/quiniela/standings", {});
      return table.find(({ name }) => name === "Núria");
    };

    // Of my six, the first is exact, and so as it stands is the fourth, which has the joker.
    await expect(figure(page, "points so far")).toHaveText(game.hasJokers ? "24" : "16");
    await expect(figure(page, "in the table")).toHaveText(/^\d+(st|nd|rd|th)/);
    await expect(inPlay).toHaveCount(3);
    for (const part of [
      ...(await inPlay.all()),
      figure(page, "points so far"),
      figure(page, "in the table"),
    ]) {
      await expectInSight(part);
    }
    await page.keyboard.press("End");
    await expect(page.getByText("Imagine the results")).toBeVisible();
    await expectTwoScreensAtMost(page);
    await expectAccessible(page);

    const before = await placesOf(rows);
    await rig.enterLive(tonight, [undefined, undefined, undefined, "0-1"]);
    await rig.enterResults(tonight, [undefined, undefined, undefined, undefined, "2-0"]);
    await expect(inPlay).toHaveCount(2);
    await expect(figure(page, "points so far")).toHaveText("8");
    expect(await placesOf(rows)).toEqual(before);

    await page.goto("about:blank");
    await passHours(60);
    await rig.enterResults(tonight, ["0-1", "2-0", "2-2", "1-1", "2-0", "0-0", "1-0", "1-0", "1-0", "1-0"]);
    await page.goto("/");
    await expect(page.getByRole("heading", { name: "Matchday 21" })).toBeVisible();
    const { rank } = await standing();
    await expect(page.getByRole("link", { name: /^(Since your last visit|You won)/ })).toContainText(
      new RegExp(` ${rank}(st|nd|rd|th)`),
    );
    await expectInSight(goalBoxes(page).first());
    await expect(page.getByText(/^Last matches: (\w+, ){4}\w+$/)).toHaveCount(20);
    await expectTwoScreensAtMost(page);
    await expectAccessible(page);

    await page.reload();
    await expect(goalBoxes(page)).toHaveCount(20);
    await expect(page.getByRole("link", { name: /Recap/ })).toHaveCount(0);
  });
}

test("the arrows, the chooser and an address reach any jornada, and a visit starts at the first gap", async ({
  rig,
  openAs,
}) => {
  const ana = await rig.register({ firstName: "Ana" });
  const first = await rig.createJornada({ matches: 1 });
  await rig.predict(ana, first, ["2-1"]);
  await rig.enterResults(first, ["2-1"]);
  await rig.predict(ana, await rig.createJornada({ matches: 18 }), Array(15).fill("1-0"));
  const third = await rig.createJornada();
  const page = await openAs(ana, "/", { viewport: SCREEN });
  const title = page.getByRole("heading", { level: 2 });
  await expect(title).toHaveText("Jornada 2");
  await expectInSight(goalBoxes(page).nth(30));

  await page.getByRole("link", { name: /^Jornada 3: 3 matches to predict/ }).click();
  await expect(page).toHaveURL(`/jornadas/${third.id}`);
  await expect(title).toBeInViewport();
  await expect(page.getByRole("button", { name: "Next matchday" })).toBeDisabled();
  await page.getByRole("button", { name: "Previous matchday" }).click();
  await expect(title).toHaveText("Jornada 2");

  const chooser = page.getByRole("combobox", { name: "Choose a matchday" });
  await expect(chooser.locator(":checked")).toHaveText("Jornada 2 · 3 to predict");
  await chooser.selectOption(first.id);
  await page.getByRole("link", { name: "Everyone" }).click();
  await page.reload();
  await expect(page.getByRole("row", { name: /Ana/ }).getByRole("cell")).toHaveText(["8", "2 – 18"]);
  await page.getByRole("columnheader").getByRole("link").click();
  await expect(page.getByRole("listitem").filter({ hasText: "Ana" })).toContainText("Exact +8 pts");
  await expect(page.getByRole("listitem").filter({ hasText: "Admin" })).toContainText("No prediction");

  await rig.admin.collection("jornadas").delete(third.id);
  await page.goto(`/jornadas/${third.id}`);
  await page.getByRole("link", { name: "Go to the current matchday" }).click();
  await expect(title).toHaveText("Jornada 2");
});
