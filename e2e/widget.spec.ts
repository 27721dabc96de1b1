import { expect, expectAccessible } from "./src/fixtures";
import { HOSTILE_NAMES } from "./src/hostile-names";
import { test } from "./src/other-site";
import { anaPicks, EXACT, LEVEL, OUTCOME, setPublic } from "./src/public-pool";
import { chartCard, expectEndLabels, expectStandings } from "./src/season-views";

const script = (rig) => `<script src="${rig.url}/widget.js" async></script>`;
const widget = (attributes = "") => `<quiniela-standings ${attributes}></quiniela-standings>`;

test("table, charts, widget and frame agree at each correction of a result", async ({
  rig,
  openAs,
  otherSite,
}) => {
  const { ana, jornada } = await anaPicks(rig);
  const table = await openAs(ana, "/clasificacion");
  const charts = await openAs(ana, "/grafico");
  const site = await openAs(null, await otherSite(script(rig) + widget()));
  const plain = await openAs(null, "/embed?lang=en");
  await expectStandings(site, LEVEL);

  for (const [result, rows, points, positions] of [
    ["2-1", EXACT, ["Ana 8", "Admin 0"], ["Ana 1", "Admin 2"]],
    ["3-1", OUTCOME, ["Ana 4", "Admin 0"], ["Ana 1", "Admin 2"]],
    ["3-1", OUTCOME, ["Ana 4", "Admin 0"], ["Ana 1", "Admin 2"]],
    ["1-1", LEVEL, ["Admin 0", "Ana 0"], ["Admin 1", "Ana 1"]],
    [null, LEVEL, [], []],
  ]) {
    await rig.enterResults(jornada, [result]);
    await plain.reload();
    for (const page of [table, site, plain]) await expectStandings(page, rows);
    await expectEndLabels(chartCard(charts, "Cumulative points"), points);
    await expectEndLabels(chartCard(charts, "Positions"), positions);
  }
  await expect(charts.getByText("There is no data yet.")).toBeVisible();
});

test("widgets under a strict policy share one connection, and empty when switched off", async ({
  rig,
  page,
  otherSite,
}) => {
  const { jornada } = await anaPicks(rig);
  const policy = `default-src 'none'; script-src ${rig.url}; connect-src ${rig.url}; require-trusted-types-for 'script'`;
  const connections = [];
  const violations = [];
  page.on("request", (request) => request.resourceType() === "eventsource" && connections.push(request));
  page.on("console", (message) => /Policy|Trusted/.test(message.text()) && violations.push(message.text()));
  const body = script(rig) + widget() + script(rig) + widget('top="1" theme="dark"');
  await page.goto(await otherSite(body, { "Content-Security-Policy": policy }));
  const [whole, leader] = await page.locator("quiniela-standings").all();
  await expectStandings(whole, LEVEL);

  await rig.enterResults(jornada, ["2-1"]);
  await expectStandings(whole, EXACT);
  await expectStandings(leader, EXACT.slice(0, 1));
  await expect(leader.locator("[data-theme]")).toHaveCSS("background-color", "rgb(19, 29, 61)");

  await setPublic(rig, false);
  await expect(page.getByRole("status")).toHaveText(Array(2).fill("These standings are private."));
  await expect(page.getByRole("table")).toHaveCount(0);
  await leader.evaluate((element) => element.remove());
  await setPublic(rig, true);
  await expectStandings(whole, EXACT);
  expect([connections.length, violations]).toEqual([1, []]);
});

test("a widget says when the pool is out of reach, and is live again after a restart", async ({
  rig,
  page,
  otherSite,
}) => {
  const { jornada } = await anaPicks(rig);
  await page.goto(await otherSite(script(rig) + widget()));
  await expectStandings(page, LEVEL);

  await rig.restart(async () => {
    await expect(page.getByRole("status")).toHaveText(/cannot be reached.*out of date/);
    await expectStandings(page, LEVEL);
  });
  await rig.enterResults(jornada, ["2-1"]);
  // Each failed attempt doubles the widget's wait, and it may have the table before it has its stream.
  const longestRetry = 30_000;
  await expectStandings(page, EXACT, longestRetry);
  await expect(page.getByRole("status")).toHaveCount(0);
  await rig.enterResults(jornada, ["3-1"]);
  await expectStandings(page, OUTCOME, longestRetry);
});

test("a hidden tab catches up when it is shown", async ({ rig, page, otherSite }) => {
  const { jornada } = await anaPicks(rig);
  const setHidden = (value) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  const subscribed = page.waitForResponse((response) => response.request().method() === "POST");
  await page.goto(await otherSite(script(rig) + widget()));
  await subscribed;

  const dropped = page.waitForEvent("requestfailed", (request) => request.resourceType() === "eventsource");
  await setHidden(true);
  await dropped;
  await rig.enterResults(jornada, ["2-1"]);
  await setHidden(false);
  await expectStandings(page, EXACT);
});

test("a bad attribute is named, and mending it brings the table", async ({ rig, page, otherSite }) => {
  await anaPicks(rig);
  const attributes = [
    'top="ten"',
    'lang="es" theme="blue"',
    'lang="fr"',
    'lang="ca" season="nosuchseason000"',
  ];
  await page.goto(await otherSite(script(rig) + attributes.map(widget).join("")));
  await expect(page.getByRole("status")).toHaveText([
    /^“top” must/,
    /^«theme» debe/,
    /^“lang” must/,
    /^«season» no és/,
  ]);

  const first = page.locator("quiniela-standings").first();
  await first.evaluate((element) => element.setAttribute("top", "1"));
  await expectStandings(first, LEVEL.slice(0, 1));
  await expectAccessible(page);
});

test("a site's CSS reaches a widget only through its variables", async ({ rig, page, otherSite }) => {
  await anaPicks(rig);
  const css = `html { font-size: 4px } * { color: red !important; text-transform: uppercase; --color-line: red }
    th { display: none } quiniela-standings { --quiniela-text: rgb(1, 2, 3); --quiniela-font-size: 20px }`;
  await page.goto(await otherSite(`<style>${css}</style>${script(rig)}${widget()}`));
  const name = page.getByRole("rowheader", { name: "Ana" });
  await expect(name).toHaveCSS("color", "rgb(1, 2, 3)");
  await expect(name).toHaveCSS("font-size", "20px");
  await expect(name).toHaveCSS("text-transform", "none");
  await expect(page.getByRole("row").last()).toHaveCSS("border-top-color", "rgb(223, 227, 238)");
});

test("the organiser's snippets show names as typed on another site, which cannot frame the portal", async ({
  rig,
  openAs,
  otherSite,
}) => {
  await Promise.all(HOSTILE_NAMES.map((firstName) => rig.register({ firstName })));
  const rows = HOSTILE_NAMES.toSpliced(3, 0, "Admin").map((name) => `1 ${name} 0 0 0`);
  const organiser = await rig.register({ isAdmin: true, isViewer: true });
  const admin = await openAs(organiser, "/admin/widget", {
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await admin.getByRole("checkbox", { name: "Make the standings public" }).click();
  await expectStandings(admin.frameLocator("iframe").locator("main"), rows);
  await admin.getByRole("button", { name: "Copy: Live table" }).click();
  await expect(admin.getByText("Copied.")).toBeVisible();
  const live = await admin.evaluate(() => navigator.clipboard.readText());
  const frame = await admin.getByRole("textbox", { name: "Frame" }).inputValue();
  await expectAccessible(admin);

  const site = await openAs(
    null,
    await otherSite(`${live}${frame}<iframe src="${rig.url}/jornadas"></iframe>`),
  );
  const [embed, portal] = site.mainFrame().childFrames();
  await expectStandings(site, rows);
  await expectStandings(embed, rows);
  expect(await embed.evaluate(() => document.documentElement.scrollHeight - innerHeight)).toBe(0);
  expect(portal.url()).toMatch(/^chrome-error:/);
  await expectAccessible(await openAs(null, embed.url()));
});

test("a season of 1X2, locked by match and with jokers, has no exact column anywhere", async ({
  rig,
  openAs,
  otherSite,
}) => {
  await rig.play({ lock: "match", pick: "outcome", hasJokers: true });
  await setPublic(rig, true);
  const ana = await rig.register({ firstName: "Ana" });
  const jornada = await rig.createJornada();
  await rig.predict(ana, jornada, ["X", "1", "2"], 0);
  const table = await openAs(ana, "/clasificacion");
  await expectStandings(table, ["1 Admin 0 0", "1 Ana 0 0"]);

  await rig.enterResults(jornada, ["1-1"]);
  const sidebar = await openAs(null, await otherSite(script(rig) + widget()));
  for (const page of [table, sidebar, await openAs(null, "/embed?lang=en")]) {
    await expectStandings(page, ["1 Ana 1 8", "2 Admin 0 0"]);
  }
  await sidebar.setViewportSize({ width: 240, height: 400 });
  await expect(sidebar.getByRole("columnheader")).toHaveText([/Position/, "Player", "Points"]);

  await table.getByRole("link", { name: "Ana" }).click();
  await expect(table.getByRole("row", { name: /Under way Joker.* 8 pts 8 8$/ })).toBeVisible();
  await expect(table.getByRole("main")).not.toContainText(/exact/i);
});
