import { gotoAndCatchUp } from "./src/catch-up";
import { expect, test } from "./src/fixtures";

test("a table catches up by itself with no event stream, and after the server restarted", async ({
  rig,
  openAs,
}) => {
  const ana = await rig.register({ firstName: "Ana" });
  const jornada = await rig.createJornada();
  await rig.predict(ana, jornada, ["2-1", "0-0", "1-1"]);
  const page = await openAs(ana, "/reglas");
  await page.route("**/api/realtime", (route) => route.abort());
  await page.goto("/clasificacion");
  const points = page.getByRole("row", { name: /Ana/ }).getByRole("cell").last();
  await expect(points).toHaveText("0");

  await rig.enterResults(jornada, ["2-1"]);
  await expect(page.getByText("Live updates are not arriving")).toBeVisible({ timeout: 15_000 });
  await expect(points).toHaveText("8");
  await page.unroute("**/api/realtime");
  await expect(page.getByText("Live updates are not arriving")).toBeHidden();

  await rig.restart();
  await rig.enterResults(jornada, [undefined, "0-0"]);
  await expect(points).toHaveText("16");
  await rig.enterResults(jornada, [undefined, undefined, "2-2"]);
  await expect(points).toHaveText("20");
});

test("the pool opens when a deadline has passed since the device last saw it", async ({ rig, openAs }) => {
  const jornada = await rig.createJornada();
  const page = await openAs(await rig.register());
  await expect(page.getByText("0 of 3")).toBeVisible();
  const remembered = async () => JSON.stringify(await page.context().storageState({ indexedDB: true }));
  await expect.poll(remembered).toContain(jornada.id);

  await page.goto("about:blank");
  await rig.close(jornada);
  await page.clock.setSystemTime(Date.parse(jornada.date) + 60_000);
  await page.goto("/");
  await expect(page.getByText("Matchday Closed!")).toBeVisible();
});

test("a stream that stalls is said within 30 seconds, and the table goes on by asking", async ({
  rig,
  openAs,
}) => {
  const ana = await rig.register({ firstName: "Ana" });
  const jornada = await rig.createJornada();
  await rig.predict(ana, jornada, ["2-1", "0-0"]);
  const page = await openAs(ana, "about:blank");
  await page.clock.install();
  await page.addInitScript(() => {
    const fetch = window.fetch.bind(window);
    // As a proxy that lets the greeting through, and buffers the rest.
    window.fetch = async (url, init) => {
      const response = await fetch(url, init);
      if (!response.headers.get("Content-Type")?.includes("event-stream")) return response;
      const { value } = await response.body.getReader().read();
      return new Response(new ReadableStream({ start: (stream) => stream.enqueue(value) }));
    };
  });
  await gotoAndCatchUp(page, "/clasificacion");
  const points = page.getByRole("row", { name: /Ana/ }).getByRole("cell").last();

  await rig.enterResults(jornada, ["2-1"]);
  await page.clock.fastForward(25_000);
  await expect(page.getByText("Live updates are not arriving")).toBeVisible({ timeout: 5000 });
  // If the jump of the clock overtook the reading of that sync, the next is a whole round of asking away.
  await expect(points).toHaveText("8", { timeout: 20_000 });
  await rig.enterResults(jornada, [undefined, "0-0"]);
  await page.clock.fastForward(11_000);
  await expect(points).toHaveText("16");
});
