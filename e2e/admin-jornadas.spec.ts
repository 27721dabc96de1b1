import { expectNotice, manage, openMenu, stopHearingOfJornadas } from "./src/admin-controls";
import { expect, expectAccessible, test } from "./src/fixtures";

const stored = (rig) => rig.admin.collection("jornadas").getFullList({ sort: "date" });

async function startCreating(page) {
  await page.getByRole("button", { name: "Create matchday" }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByLabel("Home team").fill("FC Montclar");
  await dialog.getByLabel("Away team").fill("Rheinfeld 04");
  return dialog;
}

test("21:00 in Madrid, typed in September, is 21:00 on both sides of the clock change", async ({
  rig,
  openAs,
}) => {
  const page = await openAs(await rig.register({ isAdmin: true }), "/admin/jornadas");
  await page.clock.setSystemTime("2026-09-10T10:00:00Z");
  for (const day of ["2026-10-20", "2026-11-03"]) {
    const dialog = await startCreating(page);
    await dialog.getByLabel("Deadline").fill(`${day}T21:00`);
    await dialog.getByRole("button", { name: "Create" }).click();
    await expect(dialog).toBeHidden();
  }
  expect(await stored(rig)).toMatchObject([
    { name: "Matchday 1", date: "2026-10-20 19:00:00.000Z" },
    { name: "Matchday 2", date: "2026-11-03 20:00:00.000Z" },
  ]);
});

test("a refusal stands beside its field and keeps the typing, and a double click creates one", async ({
  rig,
  openAs,
}) => {
  await rig.createJornada();
  const page = await openAs(await rig.register({ isAdmin: true }), "/jornadas", {
    viewport: { width: 320, height: 640 },
  });
  await openMenu(page, "Jornada 1");
  const dialog = await startCreating(page);
  const create = dialog.getByRole("button", { name: "Create" });
  const [name, deadline] = [dialog.getByLabel("Name"), dialog.getByLabel("Deadline")];

  await deadline.fill("2020-01-01T21:00");
  await expect(dialog.getByText("This date has passed")).toBeVisible();
  await deadline.fill("2099-01-01T21:00");
  await dialog.getByRole("button", { name: "Add kick-off times" }).click();
  const kickoff = dialog.getByLabel("Kick-off");
  await kickoff.press("Backspace");
  await create.click();
  await expect(kickoff).toHaveAccessibleDescription("Enter a valid date and time.");
  await kickoff.fill("2099-01-01T18:45");
  await create.click();
  await expect(deadline).toHaveAccessibleDescription(/Match 1 kicks off before this/);
  await deadline.fill("2099-01-01T18:45");

  await name.fill("Jornada 1");
  await create.click();
  await expect(name).toHaveAccessibleDescription("That name is already in use.");
  await expect(name).toBeFocused();
  await expectAccessible(page);
  expect(await dialog.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);

  await name.fill("$t(x) {{count}} <b>");
  const posts = [];
  page.on("request", (request) => request.url().endsWith("/jornadas/records") && posts.push(request));
  await create.dblclick();
  await expectNotice(page, "Matchday created.");
  await expect(page.getByRole("group", { name: "Manage $t(x) {{count}} <b>" })).toBeVisible();
  expect(posts).toHaveLength(1);
  expect((await stored(rig))[1].matches).toMatchObject([
    { teamA: "FC Montclar", teamB: "Rheinfeld 04", kickoff: "2099-01-01T17:45:00.000Z" },
  ]);
});

test("a jornada is closed and reopened with a future date, each after asking, and deleted", async ({
  rig,
  openAs,
}) => {
  await rig.predict(await rig.register(), await rig.createJornada(), ["1-0", "2-2"]);
  const page = await openAs(await rig.register({ isAdmin: true }), "/jornadas");

  const closing = await manage(page, "Jornada 1", "Close");
  await expectAccessible(page);
  await closing.getByRole("button", { name: "Close matchday" }).click();
  await expectNotice(page, "Players can no longer change their predictions.");
  expect(await stored(rig)).toMatchObject([{ isClosed: true }]);
  await expect(page.getByRole("button", { name: "More actions" })).toBeFocused();

  const reopening = await manage(page, "Jornada 1", "Reopen");
  await reopening.getByLabel("Deadline").fill("2020-01-01T21:00");
  await reopening.getByRole("button", { name: "Reopen matchday" }).click();
  await expect(reopening.getByRole("alert")).toHaveText("To reopen it, choose a deadline in the future.");
  await expectAccessible(page);
  await reopening.getByLabel("Deadline").fill("2099-01-01T21:00");
  await reopening.getByRole("button", { name: "Reopen matchday" }).click();
  await expectNotice(page, "Matchday reopened.");
  expect(await stored(rig)).toMatchObject([{ isClosed: false, date: "2099-01-01 20:00:00.000Z" }]);

  await manage(page, "Jornada 1", "Delete");
  await expectNotice(page, "Jornada 1 has been deleted.");
  expect(await stored(rig)).toEqual([]);
  await expect(page.getByRole("main")).toBeFocused();
});

test("Escape asks before it throws a typed jornada away, however often it is pressed", async ({
  rig,
  openAs,
}) => {
  const page = await openAs(await rig.register({ isAdmin: true }), "/admin/jornadas");
  const opener = page.getByRole("button", { name: "Create matchday" });
  const question = page.getByRole("dialog", { name: "Discard what you typed?" });
  await opener.click();
  await page.keyboard.press("Escape");
  await expect(opener).toBeFocused();

  await opener.click();
  await page.getByLabel("Home team").fill("Vallès");
  for (let round = 0; round < 3; round++) {
    await page.keyboard.press("Escape");
    await expect(question).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(question).toBeHidden();
  }
  await expect(page.getByLabel("Home team")).toHaveValue("Vallès");

  await page.keyboard.press("Escape");
  await question.getByRole("button", { name: "Discard" }).click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(opener).toBeFocused();
});

test("removing a match says how many picks go with it, and the others survive", async ({ rig, openAs }) => {
  const jornada = await rig.createJornada();
  await rig.predict(await rig.register(), jornada, ["1-0", "2-2", "0-3"]);
  await rig.predict(await rig.register(), jornada, [undefined, "1-1"]);
  await rig.close(jornada);
  const page = await openAs(await rig.register({ isAdmin: true }), "/admin/jornadas");

  const dialog = await manage(page, "Jornada 1", "Edit");
  await dialog.getByRole("group", { name: "Match 3" }).getByLabel("Status").selectOption("Postponed");
  await dialog.getByRole("button", { name: "Remove match 2" }).click();
  await expect(dialog).toContainText(`${jornada.matches[1].teamB} and 2 predictions.`);
  await expectAccessible(page);
  await dialog.getByRole("button", { name: "Save changes" }).click();
  await expectNotice(page, "Matchday saved.");

  const [first, , third] = jornada.matches;
  expect((await stored(rig))[0].matches).toEqual([first, { ...third, status: "postponed" }]);
  const picks = await rig.admin.collection("predictions").getFullList({ sort: "matchId" });
  expect(picks.map(({ matchId }) => matchId)).toEqual([first.id, third.id]);
});

test("a rename from a stale tab leaves the jornada closed, with its result", async ({ rig, openAs }) => {
  const jornada = await rig.createJornada();
  const page = await openAs(await rig.register({ isAdmin: true }), "/admin/jornadas");
  await stopHearingOfJornadas(page);
  const dialog = await manage(page, "Jornada 1", "Edit");
  const { matches } = await rig.enterResults(jornada, ["2-1"]);

  await dialog.getByLabel("Name").fill("Opening night");
  await dialog.getByRole("button", { name: "Save changes" }).click();
  await expectNotice(page, "Matchday saved.");
  expect(await stored(rig)).toMatchObject([{ name: "Opening night", isClosed: true, matches }]);
});

test("two admins who change the matches at once both keep their change", async ({ rig, openAs }) => {
  const { id, revision, matches } = await rig.createJornada({ matches: 1 });
  const page = await openAs(await rig.register({ isAdmin: true }), "/admin/jornadas");
  await stopHearingOfJornadas(page);
  const dialog = await manage(page, "Jornada 1", "Edit");
  await dialog.getByLabel("Home team").fill("Mine");
  await rig.admin
    .collection("jornadas")
    .update(id, { revision, matches: [...matches, { teamA: "Theirs", teamB: "Too" }] });

  await dialog.getByRole("button", { name: "Save changes" }).click();
  await expect(dialog.getByRole("alert")).toContainText("It changed while you were working on it.");
  await dialog.getByRole("button", { name: "Apply my changes" }).click();
  await expect(dialog.getByLabel("Home team")).toHaveCount(2);
  await dialog.getByRole("button", { name: "Save changes" }).click();
  await expectNotice(page, "Matchday saved.");
  expect((await stored(rig))[0].matches).toMatchObject([
    { id: matches[0].id, teamA: "Mine" },
    { teamA: "Theirs" },
  ]);
});
