import { createECDH, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:net";
import { memberId } from "@quiniela/test-rig";
import { test as base, expect, expectAccessible } from "./src/fixtures";
import { goalBoxes, typeGoals } from "./src/prediction-controls";

/** Tall enough for the bar of the form to cover no box, which axe would report. */
const PHONE = { viewport: { width: 320, height: 1200 } };

/** Its push service is a local one that hangs up on everyone. */
const test = base.extend({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async service({}, provide) {
    const server = createServer((socket) => socket.destroy());
    await once(server.listen(0, "127.0.0.1"), "listening");
    await provide(`https://127.0.0.1:${server.address().port}`);
    server.close();
  },
  rigOptions: ({ service }, provide) => provide({ env: { QUINIELA_PUSH_SERVICE: service } }),
});

test.use({ serviceWorkers: "allow" });

/** Takes the place of the browser's permission and of its own push service, which is never contacted. */
function standIn(address) {
  const subscription = {
    ...address,
    toJSON: () => address,
    unsubscribe: async () => sessionStorage.removeItem("subscribed"),
  };
  Object.defineProperty(Notification, "permission", { get: () => sessionStorage.permission ?? "default" });
  Notification.requestPermission = async () => (sessionStorage.permission = "granted");
  PushManager.prototype.subscribe = async () => (sessionStorage.subscribed = subscription);
  PushManager.prototype.getSubscription = async () => (sessionStorage.subscribed ? subscription : null);
}

const offerOn = (page) => page.getByRole("region", { name: "Notifications on this device" });

test("notifications are offered after a save, chosen in the profile, tested, and ended with the sign-in", async ({
  rig,
  service,
  openAs,
}) => {
  const ana = await rig.register({ isAdmin: true });
  await rig.createJornada({ name: "Open" });
  const isReached = async (member = ana) =>
    !(await rig.admin.send("/api/quiniela/delivery", {})).unreachableIds.includes(memberId(member));
  const page = await openAs(ana, "/jornadas", PHONE);
  const keys = {
    p256dh: createECDH("prime256v1").generateKeys("base64url"),
    auth: randomBytes(16).toString("base64url"),
  };
  await page.addInitScript(standIn, { endpoint: `${service}/device`, keys });
  await page.reload();

  const placeOfBox = () => goalBoxes(page).first().boundingBox();
  await goalBoxes(page).first().click();
  const before = await placeOfBox();
  await expect(offerOn(page)).toBeHidden();
  await page.keyboard.type("21");
  await expect(offerOn(page)).toBeVisible();
  expect(await placeOfBox()).toEqual(before);
  await expect(goalBoxes(page).nth(2)).toBeFocused();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Notify me" }).click();
  await expect(page.getByText("Notifications are on.")).toBeVisible();
  expect(await isReached()).toBe(true);

  await page.goto("/perfil");
  const missing = page.getByRole("checkbox", { name: "When I have predictions missing" });
  await missing.uncheck();
  await expect.poll(isReached).toBe(false);
  await expect(page.getByRole("checkbox", { name: "My result in each matchday" })).toBeChecked();
  await missing.press("Space");
  await expect.poll(isReached).toBe(true);

  await page.goto("/admin/pool");
  await page.getByRole("button", { name: "Send me a test notification" }).click();
  await expect(page.getByRole("alert")).toContainText("notification service did not answer");
  await page.reload();
  await expect(page.getByText(/^Last failure.*did not answer/)).toBeVisible();

  const [worker] = page.context().serviceWorkers();
  const notice = { title: "Open: 2 matches to predict", body: "It closes soon.", path: "/jornadas/1" };
  const handled = await worker.evaluate((sent) => {
    const seen = {};
    const fire = (type, more) => dispatchEvent(Object.assign(new Event(type), { waitUntil() {} }, more));
    self.registration.showNotification = (title, options) => Object.assign(seen, { title, ...options });
    self.clients.openWindow = (opened) => Object.assign(seen, { opened });
    fire("push", { data: { json: () => sent } });
    fire("notificationclick", { notification: { ...seen, close() {} } });
    return seen;
  }, notice);
  expect(handled).toMatchObject({
    title: notice.title,
    body: notice.body,
    opened: notice.path,
    renotify: true,
  });

  const pau = await rig.register({ firstName: "Pau" });
  await page.goto((await pau.send("/api/quiniela/device/code", { method: "POST" })).url);
  await page.getByRole("button", { name: "Log in", exact: true }).click();
  await expect.poll(isReached).toBe(false);
  await page.getByRole("link", { name: "Profile" }).click();
  await missing.check();
  await expect.poll(() => isReached(pau)).toBe(true);

  await page.getByRole("button", { name: "Your account" }).click();
  await page.getByRole("button", { name: "Log out" }).click();
  await expect.poll(() => isReached(pau)).toBe(false);
  expect(await page.evaluate("sessionStorage.subscribed")).toBeUndefined();
});

test("Safari on an iPhone is told once, in sight, that the app must be installed", async ({
  rig,
  openAs,
}) => {
  await rig.createJornada();
  const page = await openAs(await rig.register(), "/jornadas", { viewport: { width: 320, height: 568 } });
  await page.addInitScript("delete window.PushManager; navigator.standalone = false");
  await page.reload();
  await typeGoals(page, "21");
  await expect(offerOn(page)).toContainText("Add to Home Screen");
  await expect(offerOn(page)).not.toBeInViewport({ ratio: 0.9 });
  await page.getByRole("link", { name: "Rules" }).click();
  await expect(offerOn(page)).toBeInViewport({ ratio: 1 });
  await offerOn(page).getByRole("button", { name: "Close" }).click();

  await page.goto("/jornadas");
  await typeGoals(page, "10", 2);
  await expect(page.getByText("2 of 3")).toBeVisible();
  await page.getByRole("button", { name: /^Save/ }).click();
  await expect(offerOn(page)).toBeHidden();
  await page.getByRole("link", { name: "Profile" }).click();
  await expect(page.getByText(/Add to Home Screen/)).toBeVisible();
});
