import { join } from "node:path";
import { CHECKOUT } from "./src/build-remote";
import { expect } from "./src/fixtures";
import { test as base } from "./src/other-site";
import { anaPicks, EXACT, LEVEL, OUTCOME, setPublic } from "./src/public-pool";
import { expectStandings } from "./src/season-views";
import { startProxy } from "./src/start-proxy";
import { startStaticHost } from "./src/static-host";

const test = base.extend({
  async proxyUrl({ rig }, provide, info) {
    const proxy = await startProxy(rig.url, info.outputPath("nginx"));
    await provide(proxy.url);
    await proxy.stop();
  },
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async staticWidget({}, provide) {
    const host = await startStaticHost(join(CHECKOUT, "dist/public/remotes/standings"));
    await provide(`${host.url}/widget.js`);
    host.stop();
  },
});

test.use({ ignoreHTTPSErrors: true });
test.skip(!process.env.QUINIELA_NGINX && !process.env.CI, "Only root can install the nginx that these need.");

const TABLE = "/api/quiniela/standings";

/** Sends requests all at once, from a page on the proxy's origin. */
function fetchMany(page, count, path, headers = {}) {
  return page.evaluate(
    ([count, path, headers]) =>
      Promise.all(
        Array.from({ length: count }, async () => {
          const response = await fetch(path, { headers, cache: "no-store" });
          const [cache, version] = ["X-Cache", "ETag"].map((name) => response.headers.get(name));
          return { status: response.status, cache, version, text: await response.text() };
        }),
      ),
    [count, path, headers],
  );
}

test("a widget from a static host, and the portal, stay live behind the proxy", async ({
  rig,
  proxyUrl,
  staticWidget,
  page,
  openAs,
  otherSite,
}) => {
  const { ana, jornada } = await anaPicks(rig);
  const portal = await openAs({ baseURL: proxyUrl, authStore: ana.authStore }, "/clasificacion");
  const script = `<script src="${staticWidget}" data-pool="${proxyUrl}"></script>`;
  await page.goto(await otherSite(`${script}<quiniela-standings></quiniela-standings>`));
  await expectStandings(page, LEVEL);

  for (const [result, rows] of [
    ["2-1", EXACT],
    ["3-1", OUTCOME],
    ["2-1", EXACT],
  ]) {
    await rig.enterResults(jornada, [result]);
    for (const view of [page, portal]) await expectStandings(view, rows);
  }
  await setPublic(rig, false);
  await expect(page.getByRole("status")).toHaveText("These standings are private.");
});

test("the proxy serves a crowd from one table, and keeps nothing private", async ({
  rig,
  proxyUrl,
  page,
}) => {
  const { ana, jornada } = await anaPicks(rig);
  const asAna = { Authorization: ana.authStore.token };
  await page.goto(`${proxyUrl}/api/health`);

  for (const [result, score] of [
    ["2-1", 8],
    ["3-1", 4],
  ]) {
    await rig.enterResults(jornada, [result]);
    const { version } = await ana.collection("announcements").getFirstListItem("");
    const replies = await fetchMany(page, 100, `${TABLE}?live=1&after=${version}`);
    expect(new Set(replies.map((reply) => reply.version + reply.text)).size).toBe(1);
    expect(JSON.parse(replies[0].text).rows[0]).toMatchObject({ name: "Ana", score });
    expect(replies.filter(({ cache }) => cache !== "HIT").length).toBeLessThan(10);
  }

  for (const path of [TABLE, "/embed"]) {
    expect(await fetchMany(page, 5, path)).toContainEqual(
      expect.objectContaining({ status: 200, cache: "HIT" }),
    );
  }
  expect(await fetchMany(page, 1, TABLE, asAna)).toMatchObject([{ status: 200, cache: "BYPASS" }]);

  await setPublic(rig, false);
  await expect.poll(() => fetchMany(page, 1, TABLE)).toMatchObject([{ status: 401 }]);
  await expect.poll(() => fetchMany(page, 1, "/embed")).toMatchObject([{ status: 403 }]);
  expect(await fetchMany(page, 1, TABLE, asAna)).toMatchObject([{ status: 200 }]);
  expect(await fetchMany(page, 1, TABLE)).toMatchObject([{ status: 401 }]);
});
