import { manage } from "./src/admin-controls";
import { expect, expectAccessible, test } from "./src/fixtures";
import { buttonIn } from "./src/form-controls";
import { goalBoxes, storedPicks, typeGoals } from "./src/prediction-controls";

const PHONE = { viewport: { width: 320, height: 640 } };
const noticeOn = (page) => page.getByRole("region", { name: "Your points have changed" });

test("a correction shows who gains and who loses, and then tells them on every device", async ({
  rig,
  openAs,
}) => {
  const ana = await rig.register({ firstName: "Ana" });
  const pau = await rig.register({ firstName: "Pau" });
  const eva = await rig.register({ firstName: "Eva", isAdmin: true });
  const jornada = await rig.createJornada({ matches: [{ teamA: "Nord", teamB: "Sud" }] });
  for (const [player, pick] of [
    [ana, "2-1"],
    [pau, "1-1"],
    [eva, "0-3"],
  ])
    await rig.predict(player, jornada, [pick]);
  await rig.enterResults(jornada, ["2-1"]);
  const phone = await openAs(ana, "/", PHONE);

  const page = await openAs(eva, "/admin/jornadas", PHONE);
  const results = await manage(page, "Jornada 1", "Results");
  await results.getByRole("textbox").first().fill("1");
  await buttonIn(results, "Save results").click();
  const question = page.getByRole("dialog", { name: "This moves points" });
  await expect(question).toContainText("1 player gains points. 1 player loses points.");
  await expect(question.locator("tbody tr")).toHaveText([/^Pau.*\+8 pts/, /^Ana.*−8 pts/]);
  await expectAccessible(page);
  await buttonIn(question, "Cancel").click();
  await buttonIn(results, "Save results").click();
  await buttonIn(question, "Save results").click();
  await expect(results).toBeHidden();

  await expect(noticeOn(phone)).toContainText(
    /−8 pts.*Eva Puig changed a result.*Nord – Sud: 1\u20111 \(was 2\u20111\)/,
  );
  await expectAccessible(phone);
  const laptop = await openAs(ana, "/reglas");
  await buttonIn(noticeOn(laptop), "Got it").click();
  await expect(noticeOn(laptop)).toBeHidden();
  await expect(noticeOn(page)).toBeHidden();

  await manage(page, "Jornada 1", "Delete");
  await expect(question.locator("tbody tr")).toHaveText([/^Pau.*−8 pts/]);
  await buttonIn(question, "Delete matchday").click();
  await expect(buttonIn(page, "Undo")).toBeVisible();
  await expect(noticeOn(phone)).toBeHidden();
});

test("a swap turns the saved picks and one that waits on a phone, and the log says how", async ({
  rig,
  openAs,
}) => {
  const matches = ["Nord Sud", "Est Oest", "Mar Cel"].map((teams) => {
    const [teamA, teamB] = teams.split(" ");
    return { teamA, teamB, kickoff: "2099-01-10T20:00:00Z" };
  });
  const jornada = await rig.createJornada({ date: "2099-01-10T20:00:00Z", matches });
  const ana = await rig.register();
  await rig.predict(ana, jornada, ["2-1"]);
  const phone = await openAs(ana, "/", { ...PHONE, timezoneId: "Asia/Tokyo" });
  await phone.route("**/predictions", (route) => route.abort());
  await typeGoals(phone, "30", 2);

  const page = await openAs(await rig.register({ isAdmin: true }), "/admin/jornadas", {
    ...PHONE,
    timezoneId: "UTC",
  });
  let form = await manage(page, "Jornada 1", "Edit");
  await buttonIn(form, "Swap the sides of match 2").click();
  await buttonIn(form, "Save changes").click();
  await expect(form).toBeHidden();
  await expect(goalBoxes(phone).nth(3)).toHaveValue("3");

  form = await manage(page, "Jornada 1", "Edit");
  await buttonIn(form, "Swap the sides of match 1").click();
  await form.getByLabel("Deadline").fill("2099-01-10T18:00");
  await form.getByLabel("Kick-off").last().fill("2099-01-11T12:00");
  await buttonIn(form, "Save changes").click();
  await expect(page.getByRole("dialog", { name: /^Turn/ })).toContainText("Nord – Sud");
  await expectAccessible(page);
  await buttonIn(page, "Turn them round").click();
  await expect(form).toBeHidden();
  await expect(goalBoxes(phone).nth(1)).toHaveValue("2");

  await phone.unroute("**/predictions");
  await phone.goto("/reglas");
  await expect.poll(() => storedPicks(ana)).toEqual(["1-2", "0-3"]);
  await phone.getByRole("button", { name: /log/i, expanded: false }).click();
  const entry = phone
    .getByRole("listitem")
    .filter({ has: phone.locator("time") })
    .first();
  await expect(entry.locator("p")).toContainText([
    "Deadline: 11 Jan 2099, 03:00 (was 11 Jan 2099, 05:00)",
    "Teams: Sud – Nord (was Nord – Sud)",
    "were turned round with the teams",
    "Kick-off of Mar – Cel: 11 Jan 2099, 21:00 (was 11 Jan 2099, 05:00)",
  ]);
});
