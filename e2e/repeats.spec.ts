import { memberId } from "@quiniela/test-rig";
import { expectNotice } from "./src/admin-controls";
import { expect, test } from "./src/fixtures";
import { buttonIn, fill } from "./src/form-controls";
import { holdRequests } from "./src/hold-requests";
import { loseReplies } from "./src/lose-replies";

// Tall enough that a dialog need not scroll to its first invitation, so the next one takes that very place.
const PHONE = { viewport: { width: 320, height: 1000 }, hasTouch: true };

const call = (client, path, options = {}) => client.send(`/api/quiniela/${path}`, options);

test("a write that gets no reply says so, and acts once though it is made again after a reload", async ({
  rig,
  openAs,
}) => {
  const ana = await rig.register({ firstName: "Ana", isAdmin: true });
  const page = await openAs(ana, "/admin/season", PHONE);
  const points = async () => (await call(ana, "standings")).rows.find(({ id }) => id === memberId(ana)).score;
  async function adjust(row) {
    await buttonIn(page, "Adjust points").click();
    await fill(page, { Reason: "So far", "Paste a table (optional)": row }, "Adjust 1 player");
  }

  const outage = await loseReplies(page, Infinity);
  await adjust("Ana 120");
  await expect(page.getByRole("alert")).toHaveText(/^No reply came, so this may or may not have been done/);
  await outage.stop();
  await page.reload();
  await adjust("Ana 120");
  await expectNotice(page, "Points adjusted.");
  expect(await points()).toBe(120);

  const second = await loseReplies(page, Infinity);
  await adjust("Ana 120");
  await expect(page.getByRole("alert")).toHaveText(/^No reply came/);
  await second.stop();
  await fill(page, { "Paste a table (optional)": "Ana 5" }, "Adjust 1 player");
  await expect(page.getByRole("dialog")).toBeHidden();
  expect(await points(), "another write is not taken for the unanswered one").toBe(245);
});

test("a double tap acts once, and no tick is lost to the save before it", async ({ rig, openAs }) => {
  const pau = await rig.register({ firstName: "Pau" });
  const page = await openAs(await rig.register({ isAdmin: true }), "/admin/members", PHONE);

  const release = await holdRequests(page, "**/users/records/*");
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
  await buttonIn(page, "Invitations").dblclick();
  // The page's clock for a tap is the one given here, so the second comes 150 ms later however slow the reply is.
  const device = await page.context().newCDPSession(page);
  await buttonIn(page, "Withdraw: F").hover();
  const place = await buttonIn(page, "Withdraw: F").boundingBox();
  const touchPoints = [{ x: place.x + place.width / 2, y: place.y + place.height / 2 }];
  async function tap(timestamp) {
    await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
    await device.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
  }
  const start = Date.now() / 1000;
  await tap(start);
  await expect.poll(() => buttonIn(page, "Withdraw: E").boundingBox()).toEqual(place);
  await tap(start + 0.15);
  await buttonIn(page, "Withdraw: A").press("Enter");
  await expect(buttonIn(page, "Withdraw: A")).toBeHidden();
  expect(await left()).toBe("BCDE");
});
