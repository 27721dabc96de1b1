import { readFile } from "node:fs/promises";
import { expectNotice, manage, openFromMore } from "./src/admin-controls";
import { expect, expectAccessible, test } from "./src/fixtures";
import { buttonIn } from "./src/form-controls";
import { inHours } from "./src/in-hours";

const NARROW = { viewport: { width: 320, height: 640 } };

async function locksIn(rig) {
  const [{ matches }] = await rig.admin.collection("jornadas").getFullList();
  return matches.map(({ isLocked }) => isLocked === true);
}

test("an import with a match far ahead offers to close by match, and the rest stay open", async ({
  rig,
  openAs,
}) => {
  const page = await openAs(await rig.register({ isAdmin: true }), "/admin/import", NARROW);
  const lines = [`${inHours(-24)} Nord - Sud 1-0`, `${inHours(700)} Est - Oest`, `${inHours(702)} Mar - Cim`];
  await page.getByLabel("Drop a file").fill(["Matchday 19", ...lines].join("\n"));
  await page.getByLabel("Matches that are weeks apart").selectOption("One matchday");
  await buttonIn(page, "Continue").click();
  await expect(page.getByText("Nord – Sud comes 30 days ahead of the rest of Matchday 19")).toBeVisible();
  await expect(page.getByText("will be closed to predictions")).toBeVisible();
  await expectAccessible(page);

  await buttonIn(page, "Switch to closing by match").click();
  await expect(page.getByText("will be closed to predictions")).toBeHidden();
  await buttonIn(page, "Apply the import").click();
  await expect(page.getByText("2 matches still open")).toBeVisible();
  expect(await locksIn(rig)).toEqual([true, false, false]);
});

test("an edit that brings a match forward makes the same offer, and then saves as typed", async ({
  rig,
  openAs,
}) => {
  const kickoff = "2099-02-01T20:00:00.000Z";
  const matches = ["Nord", "Est"].map((teamA) => ({ teamA, teamB: `${teamA} B`, kickoff }));
  await rig.createJornada({ name: "J1", date: kickoff, matches });
  const page = await openAs(await rig.register({ isAdmin: true }), "/admin/jornadas");
  const dialog = await manage(page, "J1", "Edit");
  await dialog.getByLabel("Kick-off").first().fill("2099-01-20T21:00");
  await expect(dialog.getByText("Nord – Nord B comes 12 days ahead")).toBeVisible();
  await buttonIn(dialog, "Switch to closing by match").click();
  await expect(dialog.getByLabel("Deadline")).toHaveAccessibleDescription(
    /only the matches with no kick-off/,
  );
  await buttonIn(dialog, "Save changes").click();
  await expectNotice(page, "Matchday saved.");
  expect(await rig.admin.collection("jornadas").getFullList()).toMatchObject([
    {
      lock: "match",
      date: "2099-02-01 20:00:00.000Z",
      matches: [{ kickoff: "2099-01-20T20:00:00.000Z" }, { kickoff }],
    },
  ]);
});

test("an organiser chooses the game, and runs a jornada match by match", async ({ rig, openAs }) => {
  await rig.register({ firstName: "Ana" });
  const page = await openAs(await rig.register({ isAdmin: true }), "/admin/season", NARROW);
  for (const name of ["By match", "1X2", "One a matchday"])
    await page.getByRole("radio", { name, exact: true }).check();
  await expectAccessible(page);
  await buttonIn(page, "Save").click();
  await expectNotice(page, "Season saved.");

  const teams = [
    ["Nord", "Sud", -1],
    ["Est", "Oest", 5],
    ["Mar", "Cim", 30],
  ];
  const matches = teams.map(([teamA, teamB, hours]) => ({ teamA, teamB, kickoff: inHours(hours) }));
  await rig.createJornada({ name: "J1", date: inHours(40), matches });
  await page.getByRole("link", { name: "Matchdays" }).last().click();

  const missing = await manage(page, "J1", "Who is missing");
  await expect(missing.getByRole("textbox", { name: "reminder" })).toHaveValue(/J1: Est – Oest closes on/);
  await missing.getByRole("button", { name: "Enter: Ana" }).click();
  await page.getByRole("listitem", { name: "Nord – Sud" }).getByRole("button", { name: /^X/ }).click();
  await page.getByRole("listitem", { name: "Mar – Cim" }).getByRole("button", { name: /^2/ }).click();
  await expectAccessible(page);
  await buttonIn(page, "Save predictions").click();
  await expectNotice(page, "Ana Puig: 2 predictions saved.");
  await expect(missing.getByText("1 match missing · gets no email or notification")).toBeVisible();
  await page.keyboard.press("Escape");

  const live = await manage(page, "J1", "Live");
  await live.getByRole("button", { name: "Goal for Est", exact: true }).click();
  await buttonIn(page, "Save and close it").click();
  await expect.poll(() => locksIn(rig)).toEqual([true, true, false]);
  await page.keyboard.press("Escape");

  await openFromMore(page, "Data");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    buttonIn(page, "Predictions: CSV").click(),
  ]);
  const exported = await readFile(await download.path(), "utf8");
  expect(exported.split("\r\n").filter((line) => line.includes("J1"))).toEqual([
    expect.stringMatching(/^Ana,.*,J1,Nord,Sud,X,$/),
  ]);

  await openFromMore(page, "Season");
  await expect(page.getByText("It cannot change until all of J1 has closed")).toBeVisible();
  await expect(page.getByRole("radio", { name: "The score" })).toBeDisabled();

  await page.getByRole("link", { name: "Matchdays" }).last().click();
  const reopening = await manage(page, "J1", "Reopen a match");
  await buttonIn(reopening, "Reopen match").click();
  await expect(reopening.getByLabel("Kick-off")).toHaveAccessibleDescription(/in the future/);
  await expectAccessible(page);
  await reopening.getByLabel("Kick-off").fill("2099-01-01T21:00");
  await buttonIn(reopening, "Reopen match").click();
  await expectNotice(page, "Nord – Sud is open again.");
  expect(await locksIn(rig)).toEqual([false, true, false]);

  await openFromMore(page, "Log");
  await expect(page.getByText(/reopened Nord – Sud in J1/)).toBeVisible();
  await expect(page.getByText("Players now predict 1, X or 2.")).toBeVisible();
});
