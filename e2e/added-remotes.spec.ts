import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, expectAccessible, requestsOf, test } from "./src/fixtures";
import { followTutorial } from "./src/follow-tutorial";
import { serveReleasedShell } from "./src/released";
import { startStaticHost } from "./src/static-host";

test.describe.configure({ mode: "default" });

let folder, host, chat;

test.beforeAll(async () => {
  folder = await mkdtemp(join(tmpdir(), "quiniela-tutorial-"));
  const listed = await followTutorial(folder);
  host = await startStaticHost(join(folder, "dist"));
  ({ chat } = JSON.parse(listed.replace("https://static.example.com/chat", host.url)));
});

test.afterAll(async () => {
  host?.stop();
  await rm(folder, { recursive: true });
});

const list = (rig, remotes) => writeFile(join(rig.dataFolder, "remotes.json"), JSON.stringify(remotes));
const title = (page) => page.getByRole("heading", { level: 1 });

test("the tutorial's remote is fetched once opened, and has every address below its path, offline too", async ({
  rig,
  openAs,
}) => {
  await list(rig, { chat });
  const jornada = await rig.createJornada({ name: "Derby" });
  const page = await openAs(await rig.register({ firstName: "Ana" }), "/", { serviceWorkers: "allow" });
  await expect(page.getByRole("textbox").first()).toBeVisible();
  expect(requestsOf(page).filter((address) => address.startsWith(host.url))).toEqual([]);

  await page.getByRole("link", { name: "Chat" }).click();
  await expect(title(page)).toHaveText("Hello, Ana");
  await expect(page).toHaveTitle("Chat · Quiniela");
  await expect(page.locator(".chat")).toHaveCSS("padding-left", "16px");
  await page.getByRole("button", { name: "Derby" }).click();
  await expect(page).toHaveURL(`/xat/${jornada.id}`);
  await page.reload();
  await expect(title(page)).toHaveText("Derby");
  await expect(page.locator("nav [aria-current]")).toHaveText("Chat");
  await page.goto("/xat/ana.puig");
  await expect(title(page)).toHaveText("Hello, Ana");

  const isAllKept = async () => {
    const files = performance
      .getEntriesByType("resource")
      .filter(({ name }) => /\.(js|css)$|mf-manifest/.test(name));
    return (await Promise.all(["/", ...files.map(({ name }) => name)].map((url) => caches.match(url)))).every(
      Boolean,
    );
  };
  await expect.poll(() => page.evaluate(isAllKept)).toBe(true);
  await page.context().route(`${host.url}/**`, (route) => route.abort());
  await rig.restart(async () => {
    await page.reload();
    await expect(title(page)).toHaveText("Hello, Ana");
    await page.goto(`/xat/${jornada.id}`);
    await expect(title(page)).toHaveText("Derby");
  });
});

test("any number of tabs fit a small phone and a small desktop, and an admin's is no player's", async ({
  rig,
  openAs,
}) => {
  const named = (path, label, more) => ({
    ...chat,
    path,
    labels: { ca: label, es: label, en: label },
    ...more,
  });
  const photos = named("/fotos", "Les fotos de cada temporada");
  const page = await openAs(await rig.register({ firstName: "Ana", language: "ca" }), "/remotes.json");
  const tabs = page.getByRole("navigation").locator("> a, > button");

  async function expectToFit(remotes, labels) {
    await list(rig, remotes);
    await page.goto("/xat");
    await expect(tabs).toHaveText(["Jornades", "Classificació", "Gràfic", ...labels]);
    await expect(title(page)).toBeVisible();
    for (const width of [960, 320]) {
      await page.setViewportSize({ width, height: 640 });
      for (const tab of await tabs.all()) {
        await expect(tab).toBeInViewport({ ratio: 0.99 });
        expect((await tab.boundingBox()).width).toBeGreaterThanOrEqual(44);
      }
      await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    }
  }
  await expectToFit({ chat, till: named("/caixa", "Caixa", { adminOnly: true }) }, [
    "Xat",
    "Regles",
    "Perfil",
  ]);
  await page.goto("/caixa");
  await expect(title(page)).toHaveText("Caixa");

  await expectToFit({ chat, photos, bar: named("/bar", "Bar") }, ["Xat", photos.labels.ca, "Més"]);
  await page.getByRole("button", { name: "Més" }).click();
  await expect(page.getByRole("link", { name: "Perfil" })).toBeInViewport({ ratio: 1 });
  await page.getByRole("link", { name: "Regles" }).click();
  // Axe would copy the remote's style sheet into a `<style>`, which the policy refuses.
  await page.reload();
  await expect(page.getByRole("button", { name: "Més" })).toHaveAttribute("aria-current", "true");
  await expectAccessible(page);
});

test("a remote with no needs also works under the shell of release 1.0.0", async ({ rig, openAs }, info) => {
  await list(rig, { charts: chat.manifest });
  const page = await openAs(await rig.register({ firstName: "Ana" }), "/remotes.json");
  await serveReleasedShell(page, info);
  // Chromium takes a page that a route fulfils for a public site, which may not call another port of this machine.
  await page.route(`${host.url}/**`, async (route) => route.fulfill({ response: await route.fetch() }));
  await page.goto("/grafico");
  await expect(title(page)).toHaveText("Hello, Ana");
  await expect(page.locator("script#pages")).toHaveCount(0);
});
