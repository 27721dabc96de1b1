import { memberId } from "@quiniela/test-rig";
import { expect, expectAccessible, requestsOf, test } from "./src/fixtures";

/** A phone's photo: 12 megapixels of noise, which shrinks worst, with its left half red. */
async function phonePhoto(page) {
  const url = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 4000, height: 3000 });
    const context = canvas.getContext("2d");
    for (let tile = 0; tile < 200 * 150; tile++) {
      context.fillStyle = `hsl(${(tile * tile) % 359} 100% ${(tile * 7919) % 101}%)`;
      context.fillRect((tile % 200) * 20, Math.floor(tile / 200) * 20, 20, 20);
    }
    context.fillStyle = "red";
    context.fillRect(0, 0, 2000, 3000);
    return canvas.toDataURL("image/jpeg");
  });
  return { name: "photo.jpg", mimeType: "image/jpeg", buffer: Buffer.from(url.split(",")[1], "base64") };
}

test("teams come with the matchday, in the reader's language, and follow the organiser", async ({
  rig,
  openAs,
}) => {
  const matches = [{ teamA: "Germany", teamB: "Borussia Mönchengladbach" }];
  const jornada = await rig.createJornada({ matches });
  const player = await openAs(await rig.register({ language: "ca" }), `/jornadas/${jornada.id}`);
  const named = (name) => player.getByText(name, { exact: true });
  await expect(named("Alemanya")).toBeVisible();
  await expect(named("Gladbach")).toBeVisible();
  const flags = () => requestsOf(player).flatMap((address) => /flags\/(\w+)/.exec(address)?.[1] ?? []);
  await expect.poll(flags).toEqual(["de"]);

  await rig.admin.collection("users").update(memberId(rig.admin), { language: "en" });
  const organiser = await openAs(rig.admin, "/admin/teams");
  await organiser.getByRole("button", { name: "Edit Gladbach" }).click();
  await organiser.getByLabel("Short name").fill("Potros");
  await expectAccessible(organiser);
  await organiser.getByRole("button", { name: "Save team" }).click();
  await expect(named("Potros")).toBeVisible();

  await player.evaluate(() => {
    const watch = () => (window.hasJumped ||= document.body.innerText.includes("Wolverhampton"));
    new MutationObserver(watch).observe(document.body, {
      subtree: true,
      childList: true,
      characterData: true,
    });
  });
  await rig.admin.collection("jornadas").update(jornada.id, {
    revision: jornada.revision,
    matches: [...jornada.matches, { teamA: "Wolverhampton Wanderers FC", teamB: "Norte" }],
  });
  await expect(named("Wolves")).toBeVisible();
  expect(await player.evaluate(() => window.hasJumped)).toBe(false);

  await organiser.getByRole("button", { name: "Edit Potros" }).click();
  await organiser.getByRole("button", { name: "Undo my changes" }).click();
  await expect(named("Gladbach")).toBeVisible();
});

test("a player frames a photo and takes a nickname, and an admin takes both away", async ({
  rig,
  openAs,
}) => {
  const organiser = await openAs(await rig.register({ isAdmin: true }), "/admin/members");
  const page = await openAs(await rig.register({ firstName: "Ana" }), "/perfil");
  const chooser = page.locator("input[type=file]");
  await chooser.setInputFiles({ name: "notes.jpg", mimeType: "image/jpeg", buffer: Buffer.from("notes") });
  await expect(page.getByText("That file could not be read as a picture.")).toBeVisible();

  await chooser.setInputFiles(await phonePhoto(page));
  await page.getByRole("button", { name: "Save picture" }).click();
  const row = organiser.getByRole("listitem").filter({ hasText: "Ana Puig" });
  await expect(row.locator("img")).toHaveJSProperty("naturalWidth", 160);
  await expect(page.getByRole("dialog")).toBeHidden();

  await chooser.setInputFiles(await phonePhoto(page));
  await page.getByLabel("Zoom").fill("2");
  await page.getByLabel("Left to right").fill("0");
  await page.getByRole("button", { name: "Save picture" }).click();
  const farCorner = (image) => {
    const context = new OffscreenCanvas(160, 160).getContext("2d");
    context.drawImage(image, 0, 0);
    return Array.from(context.getImageData(159, 159, 1, 1).data, (level) => Math.round(level / 16));
  };
  await expect.poll(() => row.locator("img").evaluate(farCorner)).toEqual([16, 0, 0, 16]);
  await expect(page.getByRole("dialog")).toBeHidden();

  await page.getByLabel("Nickname").fill("La Jefa");
  await page.getByRole("button", { name: "Save profile" }).click();
  await expect(row).toContainText("La Jefa");
  for (const name of ["Remove picture", "Remove nickname"]) {
    await row.getByRole("button", { name }).click();
    await organiser.getByRole("dialog").getByRole("button", { name }).click();
  }
  await expect(page.getByRole("button", { name: "Choose a picture" })).toBeVisible();
  await expect(page.locator("img")).toHaveCount(0);
  await expect(page.getByLabel("Nickname")).toHaveValue("");
});

test("short names, flags and pictures are there with no server", async ({ rig, openAs }) => {
  const ana = await rig.register();
  const { id } = await rig.createJornada({
    matches: [{ teamA: "Wales", teamB: "FC Internazionale Milano" }],
  });
  const page = await openAs(ana, "/perfil", { serviceWorkers: "allow" });
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.reload();
  await page.locator("input[type=file]").setInputFiles(await phonePhoto(page));
  await page.getByRole("button", { name: "Save picture" }).click();
  const picture = page.getByRole("main").locator("img");
  await expect(picture).toBeVisible();
  await page.goto(`/jornadas/${id}`);
  const flag = (await ana.send("/api/quiniela/sync", { method: "POST" })).teams.Wales.country.flag;
  await expect.poll(() => page.evaluate(async (path) => (await caches.match(path))?.ok, flag)).toBe(true);

  await rig.restart(async () => {
    await page.reload();
    await expect(page.getByText("Inter", { exact: true })).toBeVisible();
    await page.goto("/perfil");
    await expect(picture).toHaveJSProperty("naturalWidth", 160);
  });
});
