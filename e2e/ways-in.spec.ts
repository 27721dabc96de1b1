import { PASSWORD } from "@quiniela/test-rig";
import { expect, expectAccessible, requestsOf, test } from "./src/fixtures";
import { buttonIn, fill, inEnglish } from "./src/form-controls";
import { loseReplies } from "./src/lose-replies";
import { goalBoxes, typeGoals } from "./src/prediction-controls";

const PHONE = { viewport: { width: 320, height: 640 }, serviceWorkers: "block" };

const cookiesOf = async (page) => (await page.context().cookies()).map(({ value }) => value);
const askedForCookie = (page) => requestsOf(page).filter((address) => address.includes("/session")).length;

/** What Safari does after a week with no visit: all goes but the server's cookie. */
async function returnAfterErasing(page, path = "/") {
  const origin = new URL(page.url()).origin;
  await page.goto(`${origin}/remotes.json`);
  await page.evaluate(() => {
    localStorage.clear();
    return new Promise((resolve) =>
      indexedDB.deleteDatabase("quiniela").addEventListener("success", resolve),
    );
  });
  await page.goto(new URL(path, origin).href);
}

test("a link is enough: to a saved prediction, a second device, and through erased storage", async ({
  rig,
  openAs,
}) => {
  await rig.createJornada({ matches: 1 });
  const post = (path, body) => rig.admin.send(`/api/quiniela/${path}`, { method: "POST", body });
  const { id } = await post("members", { firstName: "Núria" });
  const { url } = await post(`members/${id}/link`);

  const phone = await inEnglish(openAs(null, url, PHONE));
  await expect(phone.getByRole("heading", { name: "Hello, Núria" })).toBeVisible();
  await expectAccessible(phone);

  await test.step("the reply to a first tap is lost, and the link is opened again", async () => {
    const lost = await loseReplies(phone, Infinity);
    await buttonIn(phone, "Start playing").click();
    await expect.poll(() => lost.writes).toContain("POST /api/quiniela/access");
    await phone.goto("about:blank");
    await phone.unrouteAll({ behavior: "ignoreErrors" });
    await phone.goto(url);
  });
  await buttonIn(phone, "Start playing").click();
  await typeGoals(phone, "21");
  await expect(phone.getByText("All saved")).toBeVisible();

  const laptop = await inEnglish(openAs(null, url));
  await test.step("the spent link leads a second device to a code", async () => {
    await expect(laptop.getByRole("alert")).toContainText("Ask the organiser for a new one.");
    await buttonIn(laptop, "I have a code").click();
    await phone.getByRole("link", { name: "Profile" }).click();
    await buttonIn(phone, "Get a code").click();
    const code = await phone
      .getByText(/^\w{4} \w{4}$/)
      .and(phone.locator("[translate=no]"))
      .innerText();
    await expectAccessible(phone);
    await fill(laptop, { Code: "AAAA AAAA" }, "Log in");
    await expect(laptop.getByRole("alert")).toContainText("get a new one on your other device");
    await fill(laptop, { Code: code.toLowerCase() }, "Log in");
    await expect(goalBoxes(laptop).first()).toHaveValue("2");
  });

  await test.step("erased storage costs nothing, even by the old link", async () => {
    await returnAfterErasing(phone, url);
    await expect(phone.getByText("you are logged in as Núria")).toBeVisible();
    await buttonIn(phone, "Go to the pool").click();
    await expect(goalBoxes(phone).last()).toHaveValue("1");
  });

  await test.step("logging out warns, and holds though it was done offline", async () => {
    await expect.poll(() => cookiesOf(laptop)).toHaveLength(1);
    await laptop.route("**/session", (route) => route.abort());
    await buttonIn(laptop, "Log out").click();
    await expect(laptop.getByRole("dialog")).toContainText("You have no password");
    await laptop.getByRole("dialog").getByRole("button", { name: "Log out" }).click();
    await expect(laptop.getByRole("heading", { name: "Log in" })).toBeVisible();
    expect(await cookiesOf(laptop)).toHaveLength(1);
    await laptop.unrouteAll();
    await laptop.reload();
    await expect.poll(() => cookiesOf(laptop)).toEqual([]);
    await expect(laptop.getByRole("heading", { name: "Log in" })).toBeVisible();
  });

  await test.step("a password comes later, with a new cookie", async () => {
    const before = await cookiesOf(phone);
    await phone.getByRole("link", { name: "Profile" }).click();
    await buttonIn(phone, "Save profile").click();
    await expect(phone.getByText("Profile updated.")).toBeVisible();
    await fill(phone, { Email: "nuria@example.com", Password: PASSWORD }, "Add email and password");
    await expect(phone.getByLabel("Current password")).toBeVisible();
    await expect.poll(() => cookiesOf(phone)).not.toEqual(before);
    await returnAfterErasing(phone);
    await expect(goalBoxes(phone).first()).toHaveValue("2");
  });
});

test("a sign-in from before the cookie gets one unasked, once, and its QR code lets a device in", async ({
  rig,
  openAs,
}) => {
  const ana = await rig.register({ firstName: "Ana" });
  const page = await openAs(ana, "/reglas");
  await expect
    .poll(() => page.evaluate(() => localStorage.getItem("quiniela-cookie")))
    .toBe(ana.authStore.token.slice(-8));
  await page.goto("/perfil");
  const [made] = await Promise.all([
    page.waitForResponse("**/device/code"),
    buttonIn(page, "Get a code").click(),
  ]);
  expect(askedForCookie(page)).toBe(1);

  const shared = await openAs(await rig.register({ firstName: "Pau" }), (await made.json()).url);
  await expect(shared.getByText("Pau Puig is logged in on this device")).toBeVisible();
  await buttonIn(shared, "Log in").click();
  await expect(shared.getByText("Hello, Ana")).toBeVisible();
});
