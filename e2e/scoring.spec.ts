import { classic } from "@quiniela/scoring-engine";
import { installRule } from "@quiniela/test-rig";
import { expectNotice } from "./src/admin-controls";
import { expect, expectAccessible, test } from "./src/fixtures";
import { holdRequests } from "./src/hold-requests";

const BRAVE = "({ prediction }) => prediction.teamA > 4";

/** Ana has the exact score, and Pau the outcome with five goals. */
async function playOneMatch(rig) {
  const [ana, pau] = await Promise.all(["Ana", "Pau"].map((firstName) => rig.register({ firstName })));
  const jornada = await rig.createJornada({ matches: 1 });
  await rig.predict(ana, jornada, ["2-1"]);
  await rig.predict(pau, jornada, ["5-0"]);
  await rig.enterResults(jornada, ["2-1"]);
  await installRule(rig, "brave", BRAVE);
  return { pau, seasonId: jornada.seasonId };
}

test("house rules with an installed rule are replayed, saved, announced and explained", async ({
  rig,
  openAs,
}) => {
  test.slow();
  const { pau } = await playOneMatch(rig);
  const player = await openAs(pau, "/clasificacion");
  const leader = player.getByRole("table").first().getByRole("row").nth(1);
  await expect(leader).toContainText("Ana");

  const page = await openAs(await rig.register({ isAdmin: true, isViewer: true }), "/admin/scoring", {
    viewport: { width: 320, height: 640 },
  });
  await page.getByRole("radio", { name: /^4-3-2/ }).check();
  await expect(page.getByText("Nobody changes position.")).toBeVisible();
  await page.getByRole("button", { name: "Adjust points and rules" }).click();
  const bonuses = page.getByRole("region", { name: "Bonuses" });
  await bonuses.getByLabel("Add a bonus").selectOption("brave@1");
  await bonuses.getByRole("button", { name: "Add" }).click();
  await bonuses.getByLabel("League phase").fill("7");
  await page.getByLabel("Type 1").fill("Lligueta");

  const down = page.getByRole("button", { name: "Move down: Lligueta" });
  await down.press("Enter");
  await expect(down).toBeFocused();
  await page.getByRole("button", { name: "Move up: Lligueta" }).click();
  await expect(page.getByRole("row", { name: "Pau 2 4 pts 1 9 pts Up 1" })).toBeVisible();
  await expectAccessible(page);
  await expect(leader).toContainText("Ana");

  await page.getByRole("button", { name: "Save the rules" }).click();
  await expectNotice(page, "Rules saved.");
  await expect(page.getByText("In force: House rules, version 1.")).toBeVisible();

  await expect(leader).toContainText("Pau");
  await player.getByRole("button", { name: /\+9 pts/ }).click();
  await expect(player.getByText("Right outcome (1X2) +2 · brave +7")).toBeVisible();
  await player.getByRole("link", { name: "See the rules" }).click();
  await expect(player.getByRole("row", { name: "Lligueta 4 3 2 7" })).toBeVisible();
  await expectAccessible(player);
  await player.reload();
  await expect(player.getByText("House rules, version 1")).toBeVisible();
  await expect(player.getByText("The scoring rules have changed")).toBeHidden();
});

test("a rule that cannot be fetched is named, leaves the form working, and can be tried again", async ({
  rig,
  openAs,
}) => {
  const { pau, seasonId } = await playOneMatch(rig);
  const ruleset = { ...classic, bonuses: [{ ...classic.tiers[0], rule: "brave" }] };
  await rig.admin.collection("seasons").update(seasonId, { ruleset });
  await rig.createJornada({ matches: 1 });

  const page = await openAs(pau, "/remotes.json");
  await page.route("**/rules/brave*", (route) => route.abort());
  await page.goto("/jornadas");
  await expect(page.getByLabel(/Goals for/)).toHaveCount(2);
  await page.getByRole("link", { name: "Standings" }).click();
  await expect(page.getByRole("alert")).toHaveText("The scoring rule brave@1 could not be loaded.");

  // Any sync tries again too, and would take the button away if it were answered first.
  const release = await holdRequests(page, "**/rules/brave*");
  await page.getByRole("button", { name: "Try again" }).click();
  release();
  await expect(page.getByRole("table").first().getByRole("row").nth(1)).toContainText("Pau");
});

test("a season of signs and jokers is replayed under a rule by degree and a tie-break from a file", async ({
  rig,
  openAs,
}) => {
  await rig.play({ lock: "match", pick: "outcome", hasJokers: true });
  const [ana, pau] = await Promise.all(["Ana", "Pau"].map((firstName) => rig.register({ firstName })));
  const jornada = await rig.createJornada({ matches: 3 });
  await rig.predict(ana, jornada, ["1", "1", "1"], 0);
  await rig.predict(pau, jornada, ["1", "X", "1"], 2);
  await rig.enterResults(jornada, ["1-0", "2-2"]);
  await installRule(rig, "fewest", {
    merits: "(tally) => tally.map(({ outcomeMatches }) => -outcomeMatches)",
  });

  const page = await openAs(await rig.register({ isAdmin: true, isViewer: true }), "/admin/scoring");
  await page.getByRole("radio", { name: /Underdog/ }).check();
  await expect(page.getByRole("row", { name: "Ana 1 8 pts 2 4 pts Down 1" })).toBeVisible();
  await expect(page.getByRole("row", { name: /^Pau 1 8 pts 1 6 pts/ })).toBeVisible();

  await page.getByRole("radio", { name: /Classic/ }).check();
  await page.getByRole("button", { name: "Adjust points and rules" }).click();
  const tieBreaks = page.getByRole("region", { name: "Tie-breaks" });
  await tieBreaks.getByLabel("Add a tie-break").selectOption("fewest@1");
  await tieBreaks.getByRole("button", { name: "Add" }).click();
  await expect(page.getByRole("row", { name: "Pau 1 8 pts 2 8 pts Down 1" })).toBeVisible();
  await page.getByRole("button", { name: "Save the rules" }).click();
  await expectNotice(page, "Rules saved.");

  await page.getByRole("radio", { name: /Underdog/ }).check();
  await expect(page.getByText("Your tie-breaks stay")).toBeVisible();
  await page.getByRole("button", { name: "Save the rules" }).click();
  await expect(page.getByText("In force: House rules, version 2.")).toBeVisible();

  const rules = await openAs(pau, "/reglas");
  await expect(rules.getByRole("listitem").filter({ hasText: "fewest" })).toBeVisible();
});
