import { memberId, toScoreChanges } from "@quiniela/test-rig";
import { expectNotice, manage, stopHearingOfJornadas } from "./src/admin-controls";
import { expect, expectAccessible, test } from "./src/fixtures";

async function resultsOf(rig, { id }) {
  const { matches } = await rig.admin.collection("jornadas").getOne(id);
  return matches.map(({ result }) => result && `${result.teamA}-${result.teamB}`);
}

async function typeResults(dialog, match, keys) {
  await dialog
    .getByRole("textbox")
    .nth(2 * match)
    .focus();
  await dialog.page().keyboard.type(keys);
}

const save = (dialog) => dialog.getByRole("button", { name: "Save results" }).click();

test("results are entered after asking, completed, corrected and cleared", async ({ rig, openAs }) => {
  const jornada = await rig.createJornada({ matches: 2 });
  const page = await openAs(await rig.register({ isAdmin: true }), "/jornadas");
  const dialog = await manage(page, "Jornada 1", "Results");
  await expect(dialog).toContainText("90 minutes");

  await page.keyboard.type("210\n");
  const question = page.getByRole("dialog", { name: "This matchday is still open" });
  await expect(question).toBeVisible();
  await expectAccessible(page);
  expect(await resultsOf(rig, jornada)).toEqual([undefined, undefined]);
  await question.getByRole("button", { name: "Save and close it" }).click();
  await expect(question).toBeHidden();
  await expect(dialog.getByRole("alert")).toContainText(jornada.matches[1].teamA);
  await expectAccessible(page);
  expect(await resultsOf(rig, jornada)).toEqual(["2-1", undefined]);

  await typeResults(dialog, 1, "00");
  await typeResults(dialog, 0, "31");
  await save(dialog);
  await expectNotice(page, "2 results saved.");
  expect(await resultsOf(rig, jornada)).toEqual(["3-1", "0-0"]);

  await manage(page, "Jornada 1", "Results");
  await dialog
    .getByRole("button", { name: /^Clear/ })
    .first()
    .click();
  await save(dialog);
  await expect(dialog).toBeHidden();
  expect(await resultsOf(rig, jornada)).toEqual([undefined, "0-0"]);
});

test("typing starts at the first match that awaits a result, and skips the others", async ({
  rig,
  openAs,
}) => {
  const created = await rig.createJornada({ matches: 6 });
  const matches = created.matches.with(3, { ...created.matches[3], status: "postponed" });
  await rig.admin.collection("jornadas").update(created.id, { matches, revision: created.revision });
  const jornada = await rig.enterResults(created, ["2-2", undefined, "3-3", undefined, undefined, "4-4"]);
  const page = await openAs(await rig.register({ isAdmin: true }), "/admin/jornadas");
  await manage(page, "Jornada 1", "Results");
  await page.keyboard.type("102155\n");
  await expectNotice(page, "2 results saved.");
  expect(await resultsOf(rig, jornada)).toEqual(["2-2", "1-0", "3-3", undefined, "2-1", "4-4"]);
});

test("a long list keeps its button in sight, and closing it asks about what is not saved", async ({
  rig,
  openAs,
}) => {
  const jornada = await rig.close(await rig.createJornada({ matches: 18 }));
  const page = await openAs(await rig.register({ isAdmin: true }), "/admin/jornadas");
  const dialog = await manage(page, "Jornada 1", "Results");
  await page.keyboard.type("21");
  await expect(dialog.getByRole("button", { name: "Save results" })).toBeInViewport();

  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Keep editing" }).click();
  await save(dialog);
  await expectNotice(page, "saved.");
  expect((await resultsOf(rig, jornada))[0]).toBe("2-1");
});

test("two stale tabs save different matches, and neither result is lost", async ({ rig, openAs }) => {
  const jornada = await rig.close(await rig.createJornada({ matches: 2 }));
  await rig.enterResults(jornada, ["0-0", "0-0"]);
  const dialogs = [];
  for (const keys of ["21", "13"]) {
    const page = await openAs(await rig.register({ isAdmin: true }), "/admin/jornadas");
    await stopHearingOfJornadas(page);
    const dialog = await manage(page, "Jornada 1", "Results");
    await typeResults(dialog, dialogs.length, keys);
    dialogs.push(dialog);
  }
  for (const dialog of dialogs) {
    await save(dialog);
    await expect(dialog).toBeHidden();
  }
  expect(await resultsOf(rig, jornada)).toEqual(["2-1", "1-3"]);
});

test("typing survives live updates, even those that move its jornada or finish it", async ({
  rig,
  openAs,
}) => {
  const jornada = await rig.close(await rig.createJornada({ matches: 2 }));
  await rig.close(await rig.createJornada());
  const page = await openAs(await rig.register({ isAdmin: true }), "/jornadas");
  const dialog = await manage(page, "Jornada 1", "Results");
  const boxes = dialog.getByRole("textbox");
  await page.keyboard.type("2");

  await rig.admin.collection("jornadas").update(jornada.id, { date: "2099-01-01T20:00:00Z" });
  await rig.enterResults(jornada, [undefined, "4-4"]);
  await expect(boxes.nth(2)).toHaveValue("4");
  await expect(page.locator(":modal")).toBeVisible();
  await page.keyboard.type("1");

  await rig.enterResults(jornada, ["0-0"]);
  await expect(dialog).toContainText("Saved as 0 – 0");
  await save(dialog);
  await expect(dialog).toBeHidden();
  expect(await resultsOf(rig, jornada)).toEqual(["2-1", "4-4"]);
});

test("a correction stays on its jornada when the results browser turns to a newer one", async ({
  rig,
  openAs,
}) => {
  const first = await rig.enterResults(await rig.createJornada({ matches: 1 }), ["0-0"]);
  const second = await rig.createJornada({ matches: 1 });
  const page = await openAs(await rig.register({ isAdmin: true }), "/clasificacion");
  const dialog = await manage(page, "Jornada 1", "Results");
  await page.keyboard.type("21");

  await rig.enterResults(second, ["5-5"]);
  await expect(page.getByRole("group", { name: "Manage Jornada 2" })).toBeAttached();
  await save(dialog);
  await expect(dialog).toBeHidden();
  expect([await resultsOf(rig, first), await resultsOf(rig, second)]).toEqual([["2-1"], ["5-5"]]);
});

test("an entered pick is removed, and a correction that the lock overtakes says so", async ({
  rig,
  openAs,
}) => {
  const jornada = await rig.createJornada({ matches: 1 });
  const admin = await rig.register({ isAdmin: true });
  for (const firstName of ["Ana", "Pau"]) {
    const body = {
      playerId: memberId(await rig.register({ firstName })),
      scores: toScoreChanges(jornada, ["1-0"]),
    };
    await admin.send(`/api/quiniela/jornadas/${jornada.id}/missing`, { method: "POST", body });
  }
  const page = await openAs(admin, "/jornadas");
  await manage(page, "Jornada 1", "Who is missing");
  const tap = (name) => page.getByRole("button", { name }).last().click();
  await tap("Correct: Ana");
  await tap("Remove them all");
  await tap("Remove them all");
  await expectNotice(page, "1 prediction removed.");
  await expect(page.getByRole("button", { name: "Enter: Ana" })).toBeVisible();

  await tap("Correct: Pau");
  await page.keyboard.type("01");
  await rig.close(jornada);
  await expect(page.getByRole("alert")).toContainText("can no longer be saved");
});
