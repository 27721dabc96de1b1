import { askQuestion, memberId, sendChoices } from "@quiniela/test-rig";
import { expectNotice, openFromMore } from "./src/admin-controls";
import { expect, expectAccessible, test } from "./src/fixtures";
import { buttonIn } from "./src/form-controls";
import { inHours } from "./src/in-hours";

const PHONE = { viewport: { width: 320, height: 640 } };
const comeBack = (page) => page.evaluate(`document.dispatchEvent(new Event("visibilitychange"))`);

test("Admin opens on what needs doing, and its lists keep up without moving", async ({ rig, openAs }) => {
  const montse = await rig.register({ firstName: "Montse", isAdmin: true });
  const ana = await rig.register({ firstName: "Ana" });
  const page = await openAs(montse, "/admin", PHONE);
  await expect(buttonIn(page, "Set up the pool")).toBeVisible();

  await rig.close(await rig.createJornada({ matches: [{ teamA: "Reus", teamB: "Olot" }] }));
  const next = await rig.createJornada({ matches: 1, date: inHours(5) });
  const question = await askQuestion(rig.admin);
  await sendChoices(ana, question, "answer", ["Reus"]);
  await rig.admin.collection("questions").update(question.id, { isClosed: true });
  await page.reload();
  const row = (text) => page.getByRole("listitem").filter({ hasText: text });
  await expect(row("Jornada 1")).toContainText("1 result awaitedReus – Olot");
  await expect(row("Jornada 2")).toContainText("3 players still to predict");
  await expect(row("Jornada 2")).toContainText("No reminder reaches any of them.");
  await expectAccessible(page);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(320);
  const topOf = (element) => element.evaluate((node) => node.getBoundingClientRect().top + scrollY);
  const place = await topOf(row("Jornada 2"));

  await buttonIn(page, "Results: Jornada 1").click();
  await page.keyboard.type("21");
  await buttonIn(page, "Save results").click();
  await expect(row("Jornada 1").last()).toContainText("Nothing left to do");
  await buttonIn(page, "Result: Who will win?").click();
  await page.getByRole("checkbox", { name: /Reus/ }).check();
  await page.getByRole("dialog").getByRole("button", { name: /^Save/ }).click();
  await expect(row("Who will win?")).toContainText("Nothing left to do");
  expect(await topOf(row("Jornada 2"))).toBe(place);

  await buttonIn(page, "Who is missing: Jornada 2").click();
  const players = page.getByRole("list", { name: "Players with predictions missing" }).getByRole("listitem");
  await expect(buttonIn(page, "Enter: Ana Puig")).toBeVisible();
  await rig.predict(rig.admin, next, ["1-0"]);
  await comeBack(page);
  await expect(players).toHaveText([/^Admin.*Nothing missing now/, /^Ana.*1 match missing/, /^Montse/]);
  await expect(page.getByRole("textbox", { name: "reminder" })).toHaveValue(/to predict: Ana and Montse\n/);
  await page.keyboard.press("Escape");
  await expect(row("Jornada 2")).toContainText("2 players still to predict");

  await Promise.all([ana, montse].map((player) => rig.predict(player, next, ["1-0"])));
  await page.reload();
  await expect(page.getByText("Nothing needs you right now.")).toBeVisible();
  await expect(row("Jornada 2")).toContainText("Closes:");
});

test("an invitation's uses follow at once, and who has paid by the clock, through a failure", async ({
  rig,
  openAs,
}) => {
  const pay = (body) => rig.admin.send("/api/quiniela/payments", { method: "PATCH", body });
  await pay({ isTracked: true });
  const { invitations } = await rig.admin.send("/api/quiniela/invitations", {
    method: "POST",
    body: { name: "Cousins" },
  });
  const page = await openAs(await rig.register({ isAdmin: true }), "/admin/members");
  await page.getByRole("button", { name: /^Invit/ }).click();
  await expect(page.getByRole("dialog")).toContainText("Used 0 times");
  await rig.register({ invitation: new URL(invitations[0].url).hash.slice(1) });
  await expect(page.getByRole("dialog")).toContainText("Used 1 time");
  await page.keyboard.press("Escape");

  await page.clock.install();
  await page.getByRole("link", { name: "Pool", exact: true }).click();
  const paid = page.getByRole("list", { name: /paid/ }).getByRole("checkbox", { name: "Admin" });
  await expect(paid).not.toBeChecked();
  let hasFailed = false;
  await page.route("**/payments", (route) => route.abort().then(() => (hasFailed = true)));
  await pay({ paid: { [memberId(rig.admin)]: true } });
  // The page's wait starts at its last answer, so a single jump of the clock may come too soon.
  async function expectInTime(look) {
    let jumps = 0;
    const jump = async () => jumps++ < 4 && page.clock.fastForward(20_000);
    await expect.poll(() => jump().then(look), { intervals: [1000] }).toBe(true);
  }
  await expectInTime(() => hasFailed);
  await expect(paid).not.toBeChecked();
  await expect(buttonIn(page, "Try again")).toBeHidden();
  await page.unrouteAll({ behavior: "wait" });
  await expectInTime(() => paid.isChecked());
});

test("a phone's menu closes when an edited form holds its link back", async ({ rig, openAs }) => {
  const page = await openAs(await rig.register({ isAdmin: true }), "/admin/season", PHONE);
  await page.getByLabel("Season name").fill("Champions");
  for (const answer of ["Keep editing", "Discard"]) {
    await openFromMore(page, "Teams");
    await buttonIn(page, answer).click();
    await expect(page.getByRole("dialog")).toHaveCount(0);
  }
  await expect(page).toHaveURL("/admin/teams");
});

test("an edited form asks before a tab, Back or closing discards it, and no other does", async ({
  rig,
  openAs,
}) => {
  const page = await openAs(await rig.register({ isAdmin: true }), "/admin/members");
  const question = page.getByRole("dialog", { name: "Discard what you typed?" });
  const open = (name) => page.getByRole("link", { name, exact: true }).click();
  const goBack = () => page.evaluate("history.back()");
  const name = page.getByLabel("Season name");

  await open("Season");
  const stored = await name.inputValue();
  await name.fill("Champions");
  for (const leave of [() => open("Scoring"), () => open("Standings"), goBack]) {
    await leave();
    await buttonIn(question, "Keep editing").click();
    await expect(page).toHaveURL("/admin/season");
    await expect(name).toHaveValue("Champions");
  }
  const [asked] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  expect(asked.type()).toBe("beforeunload");
  await asked.dismiss();

  await name.fill(stored);
  await open("Pool");
  await page.getByLabel("Pool name").fill("La Porra");
  await page.getByLabel("In your own words").fill("Ten euros each.");
  await goBack();
  await buttonIn(question, "Discard").click();
  await expect(page).toHaveURL("/admin/season");

  await name.fill("Champions");
  await buttonIn(page, "Save").click();
  await expectNotice(page, "Season saved.");
  await open("Scoring");
  await page.getByRole("radio", { name: /^4-3-2/ }).check();
  await open("Import");
  await buttonIn(question, "Discard").click();
  await page.getByRole("textbox").fill("Reus - Olot");
  await open("Members");
  await buttonIn(question, "Discard").click();

  await page.getByRole("button", { name: "Add by name" }).click();
  await page.getByLabel("First name").fill("Núria");
  await page.keyboard.press("Escape");
  await buttonIn(question, "Keep editing").click();
  await goBack();
  await buttonIn(question, "Discard").click();
  await expect(page).toHaveURL("/admin/import");
});
