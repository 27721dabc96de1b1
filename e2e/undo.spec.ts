import { memberId, toScoreChanges } from "@quiniela/test-rig";
import { expectNotice, manage } from "./src/admin-controls";
import { expect, expectAccessible, test } from "./src/fixtures";
import { loseReplies } from "./src/lose-replies";

const PHONE = { viewport: { width: 320, height: 640 } };

const accountOf = (page, name) => page.getByRole("group", { name: `Account: ${name}`, exact: true });

test("a deletion is undone at once or after a reload, and two rows become one, under a player's eyes", async ({
  rig,
  openAs,
}) => {
  const [pau, admin] = [await rig.register({ firstName: "Pau" }), await rig.register({ isAdmin: true })];
  const jornada = await rig.createJornada();
  await rig.predict(pau, jornada, ["2-1"]);
  const player = await openAs(pau, "/", PHONE);
  const boxes = player.getByRole("textbox");
  await expect(boxes.first()).toHaveValue("2");

  const page = await openAs(admin, "/admin/jornadas", PHONE);
  await manage(page, "Jornada 1", "Delete");
  await expect(boxes).toHaveCount(0);
  await expect(page.getByRole("button", { name: "Restore: Jornada 1" })).toBeVisible();
  await page.getByRole("button", { name: "Undo" }).dblclick();
  await expectNotice(page, "Jornada 1 is back, with its predictions.");
  await expect(boxes.first()).toHaveValue("2");

  const laia = await rig.register({ firstName: "Laia" });
  await page.goto("/admin/members");
  await accountOf(page, "Laia Puig").getByRole("button", { name: "Remove" }).click();
  await expectNotice(page, "Laia Puig has been removed.");
  const newcomer = await rig.register({ email: laia.authStore.record.email });
  await page.reload();
  const restore = page.getByRole("button", { name: "Restore: Laia Puig" });
  await restore.click();
  await expect(page.getByRole("alert")).toContainText("Another member now has that email.");
  await expectAccessible(page);
  await rig.admin.collection("users").delete(memberId(newcomer));
  await expect(page.getByRole("button", { name: /^Restore/ })).toHaveCount(2);
  await loseReplies(page);
  await restore.click();
  await expectNotice(page, "Laia Puig is back");
  await expect(restore).toBeHidden();

  const send = (path, body) => rig.admin.send(`/api/quiniela/${path}`, { method: "POST", body });
  const { id: playerId } = await send("members", { firstName: "Pau" });
  await send(`jornadas/${jornada.id}/missing`, { playerId, scores: toScoreChanges(jornada, ["0-0", "4-3"]) });
  await accountOf(page, "Pau").getByRole("button", { name: "Merge" }).click();
  const dialog = page.getByRole("dialog", { name: "Merge Pau" });
  await dialog.getByRole("radio", { name: "Pau Puig" }).check();
  await expect(dialog).toContainText("Pau Puig gains 1 prediction.");
  await expect(dialog).toContainText("Both predicted 1 match.");
  await expectAccessible(page);
  await dialog.getByRole("button", { name: "Merge" }).click();
  await expectNotice(page, "They are now one member.");
  await expect(accountOf(page, "Pau")).toBeHidden();
  await expect(boxes.nth(2)).toHaveValue("4");
  await expect(boxes.first()).toHaveValue("2");
});
