import { memberId, PASSWORD, signIn } from "@quiniela/test-rig";
import { expectNotice } from "./src/admin-controls";
import { expect, test } from "./src/fixtures";
import { fill } from "./src/form-controls";
import { loseReplies } from "./src/lose-replies";

// Tall enough that a dialog need not scroll to its first invitation, so the next one takes that very place.
const PHONE = { viewport: { width: 320, height: 1000 }, hasTouch: true };

const button = (page, name) => page.getByRole("button", { name, exact: true });
const call = (client, path, options = {}) => client.send(`/api/quiniela/${path}`, options);

test("a write whose reply is lost acts once, and the screen says what became of it", async ({
  rig,
  openAs,
}) => {
  const ana = await rig.register({ firstName: "Ana", isAdmin: true });
  const page = await openAs(ana, "/admin/season", PHONE);
  const points = async () => (await call(ana, "standings")).rows.find(({ id }) => id === memberId(ana)).score;
  async function adjust() {
    await button(page, "Adjust points").click();
    await fill(page, { Reason: "So far", "Paste a table (optional)": "Ana 120" }, "Adjust 1 player");
  }

  const outage = await loseReplies(page, Infinity);
  await adjust();
  await expect(page.getByRole("alert")).toHaveText(/^No reply came, so this may or may not have been done/);
  await outage.stop();
  await button(page, "Adjust 1 player").click();
  await expectNotice(page, "Points adjusted.");
  expect(await points()).toBe(120);

  const { writes } = await loseReplies(page);
  await adjust();
  await expect(page.getByRole("dialog")).toBeHidden();
  expect(await points()).toBe(240);

  await button(page, "Start a new season").click();
  await fill(page, { "Name of the new season": "Next" }, "Finish and start");
  await expectNotice(page, "Next has started.");
  expect(await ana.collection("seasons").getFullList()).toHaveLength(2);

  await page.goto("/perfil");
  await page.getByLabel("New password", { exact: true }).fill("another");
  await fill(page, { "Current password": PASSWORD, "Confirm new password": "another" }, "Change password");
  await expectNotice(page, "Password updated.");
  await page.reload();
  await expect(button(page, "Change password")).toBeVisible();
  await signIn(rig.url, { email: ana.authStore.record.email, password: "another" });
  expect(writes.map((write) => write.split(" ")[0])).toEqual(["POST", "POST", "PATCH", "POST"]);
});

test("a double tap acts once, and no tick is lost to the save before it", async ({ rig, openAs }) => {
  const pau = await rig.register({ firstName: "Pau" });
  const page = await openAs(await rig.register({ isAdmin: true }), "/admin/members", PHONE);

  let release;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  await page.route("**/users/records/*", (route) => held.then(() => route.fallback()));
  const roles = page.getByRole("group", { name: /Roles.*Pau/ });
  await roles.getByLabel("Viewer").check();
  await roles.getByLabel("Admin").dblclick();
  await roles.getByLabel("Viewer").uncheck();
  release();
  const changes = () => pau.collection("log").getFullList({ filter: 'details.member = "Pau Puig"' });
  await expect.poll(changes).toHaveLength(3);
  expect(await pau.collection("users").getOne(memberId(pau))).toMatchObject({
    isAdmin: true,
    isViewer: false,
  });

  for (const name of "ABCDEF") await call(rig.admin, "invitations", { method: "POST", body: { name } });
  const left = async () =>
    (await call(rig.admin, "invitations")).invitations.map(({ name }) => name).join("");
  await button(page, "Invitations").dblclick();
  // The page's clock for a tap is the one given here, so the second comes 150 ms later however slow the reply is.
  const device = await page.context().newCDPSession(page);
  await button(page, "Withdraw: F").hover();
  const place = await button(page, "Withdraw: F").boundingBox();
  const touchPoints = [{ x: place.x + place.width / 2, y: place.y + place.height / 2 }];
  async function tap(timestamp) {
    await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
  }
  const start = Date.now() / 1000;
  await tap(start);
  await expect.poll(() => button(page, "Withdraw: E").boundingBox()).toEqual(place);
  await tap(start + 0.15);
  await button(page, "Withdraw: A").press("Enter");
  await expect(button(page, "Withdraw: A")).toBeHidden();
  expect(await left()).toBe("BCDE");
});
