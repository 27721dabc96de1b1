import { memberId } from "@quiniela/test-rig";
import { expectNotice, openFromMore } from "./src/admin-controls";
import { expect, expectAccessible, test } from "./src/fixtures";

const PHONE = { viewport: { width: 320, height: 640 } };

test("each section has an address, is accessible and fits a small phone", async ({ rig, openAs }) => {
  await rig.enterResults(await rig.createJornada(), ["2-1"]);
  const page = await openAs(await rig.register({ isAdmin: true }), "/admin/jornadas", PHONE);
  const sections = page.getByRole("navigation", { name: "Administration sections" });

  for (const [name, text] of [
    ["Matchdays", "Closed · 2 results to enter"],
    ["Members", "admin@example.com"],
    ["Season", "Which score counts"],
    ["Log", "Admin created Jornada 1."],
  ]) {
    if (name === "Season" || name === "Log") await openFromMore(page, name);
    else await sections.getByRole("link", { name }).click();
    await expect(page.getByText(text)).toBeVisible();
    await expectAccessible(page);
    expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(320);
  }
  await page.goBack();
  await page.reload();
  await expect(page).toHaveURL("/admin/season");
  await expect(page.getByLabel("Season name")).toBeVisible();
});

test("roles are changed, and the last admin cannot step down", async ({ rig, openAs }) => {
  const page = await openAs(await rig.register({ firstName: "Montse", isAdmin: true }), "/admin/members");
  const role = (member, name) => page.getByRole("group", { name: `Roles: ${member}` }).getByLabel(name);
  await role("Admin", "Admin").click();
  await expectNotice(page, "Admin: role saved.");

  const nuria = await rig.register({ firstName: "Núria", email: "latecomer@example.com" });
  await page.getByRole("searchbox").fill("LATECOMER");
  await role("Núria", "Viewer").click();
  await expectNotice(page, "Núria Puig: role saved.");
  await expect(role("Núria", "Viewer")).toBeChecked();
  expect(await nuria.collection("users").getOne(memberId(nuria))).toMatchObject({
    isViewer: true,
    isAdmin: false,
  });

  await page.getByRole("searchbox").clear();
  await role("Montse", "Admin").click();
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("button", { name: "Stop being an admin" }).click();
  await expect(dialog.getByRole("alert")).toContainText("The pool needs at least one admin.");
  await expectAccessible(page);
  await dialog.getByRole("button", { name: "Cancel" }).click();
  await expect(role("Montse", "Admin")).toBeChecked();
});

test("a change of season reaches the log that a player has open", async ({ rig, openAs }) => {
  const page = await openAs(await rig.register({ firstName: "Montse", isAdmin: true }), "/admin/season");
  for (let count = 0; count < 30; count++) await rig.createJornada({ matches: 1 });
  const player = await openAs(await rig.register(), "/reglas");
  await player.getByRole("button", { name: /log/i, expanded: false }).click();
  const entries = player.getByRole("listitem").filter({ has: player.locator("time") });
  await expect(entries).toHaveCount(30);

  await page.getByLabel("Season name").fill("Champions");
  await page.getByLabel("Which score counts").selectOption("120");
  await page.getByRole("button", { name: "Save" }).click();
  await expectNotice(page, "Season saved.");
  await expect(entries.first()).toContainText(
    "Montse Puig changed the name and the minutes that count of the season Champions.",
  );

  await player.getByRole("button", { name: "Show older entries" }).click();
  await expect(entries).toHaveCount(32);
  await expect(entries.last()).toContainText("Admin made Montse Puig an admin who plays.");

  const { id, matches, revision, seasonId } = await rig.createJornada({
    matches: [{ teamA: "A", teamB: "B" }],
  });
  await rig.admin
    .collection("jornadas")
    .update(id, { matches: [{ ...matches[0], status: "void" }], revision });
  await expect(entries.first()).toContainText("A – B: void");
  await rig.admin.collection("seasons").update(seasonId, { isPublic: true });
  await expect(entries.first()).toContainText("Its standings are now public.");
});
