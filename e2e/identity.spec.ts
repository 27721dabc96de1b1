import { expect, expectAccessible, requestsOf } from "./src/fixtures";
import { test } from "./src/other-site";
import { setPublic } from "./src/public-pool";

const NAME = "La <Porra> del Cinquè";
const PHONE = { viewport: { width: 320, height: 640 } };

/** A crest that is wider than it is tall, on nothing. */
async function crest(page) {
  const url = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 900, height: 600 });
    const context = canvas.getContext("2d");
    context.fillStyle = "#d21f3c";
    context.fill(new Path2D("M0 0h900v300L450 600 0 300z"));
    return canvas.toDataURL();
  });
  return { name: "crest.png", mimeType: "image/png", buffer: Buffer.from(url.split(",")[1], "base64") };
}

const headerEnd = (page) =>
  page.evaluate(() => getComputedStyle(document.body).getPropertyValue("--color-header-end"));

test("what the organiser chooses reaches a player at once, a visitor at first paint, and the app offline", async ({
  rig,
  openAs,
  otherSite,
}) => {
  const player = await openAs(await rig.register({ firstName: "Ana" }), "/reglas", {
    ...PHONE,
    serviceWorkers: "allow",
  });
  await expect(player.getByRole("heading", { name: "Scoring" })).toBeVisible();
  expect(requestsOf(player).join()).not.toMatch(/identity|house-rules|payments|logo/);

  await rig.admin.collection("users").update(rig.admin.authStore.record.id, { language: "en" });
  const organiser = await openAs(rig.admin, "/admin/pool", PHONE);
  await organiser.getByLabel("Pool name").fill(NAME);
  await organiser.getByLabel("Another colour").fill("#ffe600");
  await organiser.getByLabel("First language").selectOption("browser");
  await organiser.getByLabel("Welcome text").fill("Whoever loses <b>buys</b> dinner.");
  await player.evaluate(() => navigator.serviceWorker.ready);
  await player.reload();
  await organiser.getByRole("button", { name: "Save", exact: true }).click();
  await expect(player).toHaveTitle(`Rules · ${NAME}`);
  await expect.poll(() => headerEnd(player)).toBe("#524a00");

  const chooser = organiser.locator("input[type=file]");
  await chooser.setInputFiles({ ...(await crest(organiser)), buffer: Buffer.alloc(2 * 1024 * 1024 + 1) });
  await expect(organiser.getByText("That picture is over 2 MB.")).toBeVisible();
  await chooser.setInputFiles(await crest(organiser));
  await organiser.getByRole("button", { name: "Save logo" }).click();
  const logo = player.getByRole("banner").locator("img");
  await expect(logo).toHaveJSProperty("naturalWidth", 96);

  await organiser.getByLabel("In your own words").fill("10 € each.\n<i>No</i> refunds.");
  await organiser.getByRole("button", { name: "Save house rules" }).click();
  await expect(player.getByText("<i>No</i> refunds.")).toBeVisible();
  await organiser.getByLabel("Keep track of who has paid").check();
  await expect(player.getByText("Not marked as paid")).toBeVisible();
  await organiser.getByLabel("Ana Puig").check();
  await expect(organiser.getByText("Paid: 1 of 2")).toBeVisible();
  await expectAccessible(organiser);
  await player.getByRole("link", { name: "Profile" }).click();
  await player.getByRole("link", { name: "Rules" }).click();
  await expect(player.getByText("You have paid", { exact: true })).toBeVisible();
  expect(await player.evaluate(() => document.documentElement.scrollWidth)).toBe(320);

  const visitor = await openAs(null, rig.url, { locale: "es-MX" });
  await expect(visitor.getByRole("heading", { name: NAME })).toBeVisible();
  await expect(visitor.getByText("Whoever loses <b>buys</b> dinner.")).toBeVisible();
  await expect(visitor.locator("html")).toHaveAttribute("lang", "es");
  await expectAccessible(visitor);
  expect(requestsOf(visitor).join()).not.toContain("identity");

  await visitor.route("**/*.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  await visitor.reload();
  const opening = await visitor
    .locator("#root")
    .evaluate((root) => getComputedStyle(root, "::before").content);
  expect([opening, await visitor.title(), await headerEnd(visitor)]).toEqual([`"${NAME}"`, NAME, "#524a00"]);

  await setPublic(rig, true);
  const widgets = `<quiniela-standings></quiniela-standings>
    <quiniela-standings style="--quiniela-background:#fff;--quiniela-text:#111"></quiniela-standings>`;
  const site = await openAs(null, await otherSite(`<script src="${rig.url}/widget.js"></script>${widgets}`));
  const bands = site.getByRole("paragraph").filter({ hasText: NAME });
  await expect(bands.first().locator("img")).toHaveJSProperty("naturalWidth", 96);
  await expect(bands.last()).toHaveCSS("background-color", "rgb(255, 255, 255)");
  await expect(bands.last()).toHaveCSS("color", "rgb(17, 17, 17)");
  await rig.admin.send("/api/quiniela/identity", { method: "PATCH", body: { accent: "#0b6b4a" } });
  await expect(bands.first()).toHaveCSS("color", "rgb(11, 107, 74)");
  await expect(player.getByRole("link", { name: "Rules" })).toHaveCSS("color", "rgb(11, 107, 74)");
  await site.goto(`${rig.url}/embed`);
  await expect(bands.locator("img")).toHaveJSProperty("naturalWidth", 96);

  await rig.restart(async () => {
    const response = await player.reload();
    expect(await response.text()).toContain("og:image");
    await expect(player.getByRole("banner")).toContainText(NAME);
    await expect(logo).toHaveJSProperty("naturalWidth", 96);
    await expect(player.getByText("<i>No</i> refunds.")).toBeVisible();
  });
});
