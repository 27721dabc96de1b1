import { expect, expectAccessible, test } from "./src/fixtures";
import { inHours } from "./src/in-hours";
import { goalBoxes, storedPicks, typeGoals } from "./src/prediction-controls";

const PHONE = { viewport: { width: 320, height: 700 }, hasTouch: true };
const MATCHES = [
  { teamA: "Reus", teamB: "Olot" },
  { teamA: "Borussia Niederrheinbacher", teamB: "Vic" },
  { teamA: "Sants", teamB: "Horta" },
];

async function editMatch({ admin }, { id }, index, changes) {
  const { matches, revision } = await admin.collection("jornadas").getOne(id);
  await admin
    .collection("jornadas")
    .update(id, { revision, matches: matches.with(index, { ...matches[index], ...changes }) });
}

test("matches lock one by one, each revealing its picks and spending its joker", async ({ rig, openAs }) => {
  await rig.play({ lock: "match", hasJokers: true });
  const [ana, pau] = [await rig.register({ firstName: "Ana" }), await rig.register({ firstName: "Pau" })];
  const matches = MATCHES.map((match, index) => ({ ...match, kickoff: inHours(2.5 + index) }));
  const jornada = await rig.createJornada({ matches });
  await rig.predict(pau, jornada, ["0-0", "4-4"], 1);
  const page = await openAs(ana, "/", PHONE);
  const jokerOf = (team) => page.getByRole("group", { name: team }).getByRole("button", { name: "Joker" });
  await expect(page.getByText(/First match locks in 2 h/)).toBeVisible();

  await jokerOf("Sants").tap();
  await expect(page.getByRole("alert")).toHaveText("The joker moves there once you predict that match.");
  await typeGoals(page, "211000");
  await jokerOf("Reus").dblclick();
  await expect(page.getByText("All saved")).toBeVisible();
  await expect(page.getByRole("button", { name: "Joker", pressed: true })).toHaveCount(1);
  await expectAccessible(page);

  // Safari has no scroll anchoring.
  await page.evaluate(() => document.body.style.setProperty("overflow-anchor", "none"));
  const box = goalBoxes(page).last();
  await box.tap();
  const { y } = await box.boundingBox();
  await rig.enterLive(jornada, ["2-1"]);
  await expect(page.getByRole("link", { name: /^Live Reus 2 Olot 1/ })).toContainText("Exact +16");
  await expect(page.getByText(/Next match locks in 3 h/)).toBeVisible();
  await expect(jokerOf("Sants")).toBeDisabled();
  await expect(box).toBeFocused();
  await expect.poll(async () => (await box.boundingBox()).y).toBeCloseTo(y, -1);

  await page.getByRole("link", { name: "Everyone" }).click();
  const cells = page.getByRole("row", { name: /Pau/ }).getByRole("cell");
  await expect(cells.nth(1)).toHaveAccessibleName("0 – 0, 0 pts");
  await expect(cells.nth(2)).toHaveAccessibleName("Predicted, hidden until the match locks");
  await expect(cells.nth(3)).toHaveAccessibleName("Pending");
  await expect(page.getByRole("row", { name: /Admin/ }).getByRole("cell").nth(1)).toHaveAccessibleName(
    "No prediction",
  );
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  await expectAccessible(page);

  await page.getByRole("link", { name: /^Reus – Olot/ }).click();
  await page.getByRole("button", { name: "Exact +16 pts" }).click();
  await expect(page.getByText(/Exact score\s\+8 · Joker\s×2/)).toBeVisible();

  await page.getByRole("link", { name: "Jornada 1" }).click();
  await editMatch(rig, jornada, 1, { kickoff: inHours(-0.1) });
  await expect(goalBoxes(page)).toHaveCount(2);
  await editMatch(rig, jornada, 1, { kickoff: inHours(3), isLocked: false });
  await expect(page.getByText(/Admin.* reopened this match/)).toBeVisible();
  await editMatch(rig, jornada, 2, { status: "void" });
  await expect(page.getByRole("link", { name: /Sants/ })).toContainText("Void");
  await expect(goalBoxes(page)).toHaveCount(2);
  await typeGoals(page, "33");
  await expect.poll(() => storedPicks(ana)).toContain("3-3");
});

test("a season of 1X2 takes a tap a match, and speaks of signs", async ({ rig, openAs }) => {
  await rig.play({ pick: "outcome" });
  const [ana, pau] = [await rig.register({ firstName: "Ana" }), await rig.register({ firstName: "Pau" })];
  const jornada = await rig.createJornada({ matches: MATCHES });
  await rig.predict(pau, jornada, ["1", "1", "1"]);
  const page = await openAs(ana, "/", PHONE);
  await expect(page.getByText("League phase · 1X2 4")).toBeVisible();

  await page.getByRole("button", { name: "2: Olot wins" }).tap();
  await page.getByRole("group", { name: "Vic" }).getByRole("button", { name: "X: a draw" }).tap();
  await page.getByRole("button", { name: "1: Sants wins" }).dblclick();
  await expect(page.getByText("3 of 3")).toBeVisible();
  await page.getByRole("button", { name: "1: Sants wins" }).click();
  await expect(page.getByText("2 of 3")).toBeVisible();
  await expectAccessible(page);

  await rig.enterLive(await rig.close(jornada), ["1-0", "1-1"]);
  await expect(page.getByRole("link", { name: /Vic/ })).toContainText("Right +4");
  await page.getByRole("link", { name: /Reus/ }).click();
  await expect(page.getByText("You are 1st with any outcome.")).toBeVisible();
  await expect(page.getByRole("table")).toHaveCount(0);
  await rig.enterLive(jornada, ["1-0", "1-2"]);
  await expect(page.getByText("Outcome 2 takes you up to 1st.")).toBeVisible();
  await expect(page.getByRole("table").getByRole("columnheader")).toHaveText(["1", "X", "2"]);
  await expect(page.getByRole("table").getByRole("cell")).toHaveText(["2nd, as it stands", "1st", "1st"]);
  await expect(page.getByRole("main")).not.toContainText("Exact");
  await expectAccessible(page);
});
