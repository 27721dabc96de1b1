import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { classic } from "@quiniela/scoring-engine";
import { askQuestion, installRule, sendChoices } from "@quiniela/test-rig";
import { buildRemote, CHECKOUT, writeOutsideRemote } from "./src/build-remote";
import { gotoAndCatchUp } from "./src/catch-up";
import { test as base, expect, requestsOf } from "./src/fixtures";
import { goalBoxes, storedPicks, typeGoals } from "./src/prediction-controls";
import { serveReleasedShell, unpackReleased } from "./src/released";
import { chartCard, expectEndLabels } from "./src/season-views";
import { startStaticHost } from "./src/static-host";

const test = base.extend({
  /** Serves a folder from another origin, and points `remotes.json` at it. */
  async moveRemote({ rig }, provide) {
    const hosts = [];
    await provide(async (key, folder) => {
      const host = await startStaticHost(folder);
      hosts.push(host);
      await writeFile(
        join(rig.dataFolder, "remotes.json"),
        JSON.stringify({ [key]: `${host.url}/mf-manifest.json` }),
      );
      return host.url;
    });
    for (const host of hosts) host.stop();
  },
});

const retry = (page) => page.getByRole("button", { name: "Try again" }).click();

test("each failure to fetch a remote has its message and a retry, and spares the rest", async ({
  rig,
  openAs,
}) => {
  const page = await openAs(await rig.register(), "/reglas");
  await page.clock.install();
  const faults = [
    { file: "mf-manifest.json", answer: (route) => route.abort(), message: "could not be downloaded" },
    {
      file: "mf-manifest.json",
      answer: (route) => route.fulfill({ body: "<html>" }),
      message: "not installed properly",
    },
    {
      file: "entry.*.js",
      answer: (route) => route.fulfill({ status: 404 }),
      message: "could not be downloaded",
    },
    { file: "remote.*.js", answer: (route) => route.abort(), message: "could not be downloaded" },
    {
      file: "remote.*.css",
      answer: (route) => route.fulfill({ status: 404 }),
      message: "could not be downloaded",
    },
    { file: "mf-manifest.json", answer: () => page.clock.fastForward(15_000), message: "taking too long" },
  ];

  for (const { file, answer, message } of faults) {
    await test.step(`${file}: ${message}`, async () => {
      // A jump of the clock would time out a sync too, and a page that reconnects tries again by itself.
      await gotoAndCatchUp(page, "/reglas");
      await page.route(`**/remotes/charts/${file}`, answer);
      await page.getByRole("link", { name: "Chart" }).click();
      await expect(page.getByRole("alert")).toContainText(message);
      await page.getByRole("link", { name: "Standings" }).click();
      await expect(page.getByRole("table")).toBeVisible();
      await page.goBack();
      await page.unrouteAll({ behavior: "ignoreErrors" });
      await retry(page);
      await expect(page.getByText("There is no data yet.")).toHaveCSS("text-align", "center");
    });
  }
});

test("an outside remote runs its own engine beside the shell's, and its faults stay in its slot", async ({
  rig,
  openAs,
  moveRemote,
}, info) => {
  const source = `
    import { createElement, useState } from "react";
    import { classic } from "@quiniela/scoring-engine";
    const fault = sessionStorage.getItem("fault");
    if (fault === "import") throw new Error("planted");
    function page({ host }) {
      const [name] = useState(host.session.get().firstName);
      if (fault === "render") throw new Error("planted");
      return createElement("h1", null, name + " plays by " + classic.id);
    }
    const needs = fault === "needs" ? ["outbox", "pool.transfers", "pool.hasPaid", "camera.take"] : ["pool.hasPaid"];
    export default fault === "shape" ? {} : { kind: "quiniela-remote", contract: fault === "contract" ? 99 : 2, slots: { page }, needs };`;
  const engine = { version: "2.0.0", source: `export const classic = { id: "the second engine" };` };
  await writeOutsideRemote(info.outputPath("source"), source, engine);
  await buildRemote(info.outputPath("source"), info.outputPath("dist"), "outside");
  await moveRemote("charts", info.outputPath("dist"));

  const ana = await rig.register({ firstName: "Ana" });
  const jornada = await rig.createJornada({ matches: 1 });
  await rig.predict(ana, jornada, ["2-1"]);
  await rig.enterResults(jornada, ["2-1"]);
  const page = await openAs(ana, "/reglas");
  const faults = {
    contract: "another version",
    needs: "“charts” needs what this version lacks: pool.transfers, camera.take.",
    shape: "not installed properly",
    import: "stopped working",
    render: "stopped working",
  };
  for (const [fault, message] of Object.entries(faults)) {
    await page.evaluate((name) => sessionStorage.setItem("fault", name), fault);
    await page.goto("/grafico");
    await expect(page.getByRole("alert")).toContainText(message);
    await page.evaluate(() => sessionStorage.clear());
    await retry(page);
    await expect(page.getByRole("heading")).toHaveText("Ana plays by the second engine");
  }

  await page.getByRole("link", { name: "Standings" }).click();
  await expect(page.getByRole("row", { name: /Ana/ }).getByRole("cell").last()).toHaveText("8");
});

test("the form of release 1.0.0 saves through its own outbox, which the shell empties on logging out", async ({
  rig,
  openAs,
  moveRemote,
}, info) => {
  await moveRemote("jornadas", await unpackReleased("jornadas", info));
  const ana = await rig.register();
  await rig.createJornada();
  const page = await openAs(ana, "/jornadas");
  await typeGoals(page, "213");
  await expect(page.getByText("1 of 3")).toBeVisible();
  await page.reload();
  await expect(goalBoxes(page).nth(2)).toHaveValue("3");

  await page.context().setOffline(true);
  await typeGoals(page, "5544");
  await expect(page.getByRole("alert").first()).toContainText("no connection");
  await page.context().setOffline(false);
  await expect(page.getByText("2 of 3")).toBeVisible();
  await typeGoals(page, "11", 4);
  await page.getByRole("button", { name: "Log out" }).click();
  await expect(page.getByRole("heading", { name: "Log in" })).toBeVisible();
  expect(await storedPicks(ana)).toEqual(["5-5", "4-4", "1-1"]);
});

test("the standings of release 1.0.0 score what they know, and name what they do not", async ({
  rig,
  openAs,
  moveRemote,
}, info) => {
  await moveRemote("standings", await unpackReleased("standings", info));
  const ana = await rig.register({ firstName: "Ana" });
  const plain = await rig.createJornada({ matches: 1 });
  await rig.predict(ana, plain, ["2-1"]);
  await rig.enterResults(plain, ["2-1"]);
  await installRule(rig, "thrice", { holds: "() => true", times: "() => 3" });
  const setRuleset = (ruleset) => rig.admin.collection("seasons").update(plain.seasonId, { ruleset });

  const page = await openAs(ana, "/clasificacion");
  const points = page.getByRole("row", { name: /Ana/ }).getByRole("cell").last();
  await expect(points).toHaveText("8");

  const question = await askQuestion(rig.admin);
  await sendChoices(ana, question, "answer", ["Reus"]);
  await sendChoices(rig.admin, question, "result", ["Reus"]);
  await expect(points).toHaveText("18");

  await setRuleset({ ...classic, bonuses: [{ ...classic.tiers[1], rule: "thrice" }] });
  await expect(page.getByRole("alert")).toContainText("thrice@1");
  await expect(points).toHaveCount(0);
  await setRuleset(classic);
  await expect(points).toHaveText("18");

  await rig.play({ hasJokers: true });
  const withJoker = await rig.createJornada({ matches: 2 });
  await rig.predict(ana, withJoker, ["1-0"], 0);
  await rig.enterResults(withJoker, ["1-0"]);
  await expect(page.getByRole("alert")).toContainText("too old to read these predictions (format 2)");
  await expect(points).toHaveCount(0);
});

test("the charts and the admin's page of release 1.0.0 work under today's shell", async ({
  rig,
  openAs,
  moveRemote,
}, info) => {
  const ana = await rig.register({ firstName: "Ana" });
  const jornada = await rig.createJornada({ matches: 1 });
  await rig.predict(ana, jornada, ["2-1"]);
  await rig.enterResults(jornada, ["2-1"]);
  const open = await rig.createJornada({ name: "Open" });

  const charts = await moveRemote("charts", await unpackReleased("charts", info));
  const page = await openAs(await rig.register({ firstName: "Pau", isAdmin: true }), "/grafico");
  await expectEndLabels(chartCard(page, "Cumulative points"), ["Ana 8", "Admin 0", "Pau 0"]);

  const admin = await moveRemote("admin", await unpackReleased("admin", info));
  await page.goto("/admin");
  const sections = page.getByRole("main").getByRole("navigation").getByRole("link");
  await expect(sections.first()).toBeVisible();
  for (const section of await sections.all()) {
    await section.click();
    await expect(section).toHaveAttribute("aria-current", "page");
    await expect(page.getByText("Loading…")).toHaveCount(0);
    await expect(page.getByRole("button", { name: "Try again" })).toHaveCount(0);
  }
  await page.goto(`/jornadas/${open.id}`);
  await page.getByRole("group", { name: "Manage Open" }).getByRole("button", { name: "Close" }).click();
  await page.getByRole("dialog").getByRole("button", { name: "Close matchday" }).click();
  await expect(goalBoxes(page)).toHaveCount(0);
  const entries = requestsOf(page).filter((address) => /\/entry\./.test(address));
  expect(entries).toEqual(
    expect.arrayContaining([charts, admin].map((host) => expect.stringContaining(host))),
  );
});

test("the shell of release 1.0.0 refuses each of today's remotes as incompatible, and stays up", async ({
  rig,
  openAs,
}, info) => {
  await rig.createJornada();
  const page = await openAs(await rig.register({ isAdmin: true }), "/remotes.json");
  await serveReleasedShell(page, info);
  await page.goto("/perfil");
  for (const name of ["Matchdays", "Standings", "Chart", "Admin"]) {
    await page.getByRole("link", { name, exact: true }).click();
    await expect(page).toHaveTitle(new RegExp(name));
    await expect(page.getByRole("alert")).toContainText("made for another version");
  }
  await page.getByRole("link", { name: "Profile" }).click();
  await expect(page.getByRole("heading", { name: "Your details" })).toBeVisible();
});

test("a tab left open across a deploy to another origin recovers and keeps its typing", async ({
  rig,
  openAs,
  moveRemote,
}, info) => {
  const deploy = (buildId) => buildRemote(join(CHECKOUT, "mfe-jornadas"), info.outputPath("dist"), buildId);
  await deploy("first");
  const host = await moveRemote("jornadas", info.outputPath("dist"));
  await rig.createJornada();
  const page = await openAs(await rig.register());
  await typeGoals(page, "213");
  const entries = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .filter((name) => name.includes("/entry.")),
    );
  expect(await entries()).toEqual([expect.stringContaining(host)]);

  await deploy("second");
  await page.getByRole("link", { name: "Rules" }).click();
  await page.getByRole("button", { name: "The pool's log" }).click();
  await expect(page.getByText(/created.*Jornada 1/)).toBeVisible();
  expect(new Set(await entries()).size).toBe(2);
  await page.getByRole("link", { name: "Matchdays" }).click();
  await expect(goalBoxes(page).nth(2)).toHaveValue("3");
  await expect(goalBoxes(page).nth(2)).toHaveCSS("width", "48px");
});

test("a retry reaches a remote that moved to a new origin after the tab was opened", async ({
  rig,
  openAs,
  moveRemote,
}) => {
  await rig.createJornada();
  const page = await openAs(await rig.register());
  await typeGoals(page, "213");
  await page.route(`${rig.url}/remotes/charts/**`, (route) => route.abort());
  await page.getByRole("link", { name: "Chart" }).click();
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");

  await moveRemote("charts", join(CHECKOUT, "dist/public/remotes/charts"));
  await retry(page);
  await expect(page.getByText("There is no data yet.")).toBeVisible();
  await page.getByRole("link", { name: "Matchdays" }).click();
  await expect(goalBoxes(page).nth(2)).toHaveValue("3");
});

test("a tab left open across a new shell moves on to it when it misses a file", async ({ rig, openAs }) => {
  await rig.createJornada();
  const page = await openAs(await rig.register());
  await typeGoals(page, "3");
  await page.route(/:\d+\/\d+\.\w+\.js$/, (route) => route.fulfill({ status: 404 }), { times: 1 });
  await page.route(`${rig.url}/`, (route) => route.fulfill({ body: '<script src="/main.00000000.js">' }));

  await page.getByRole("link", { name: "Profile" }).click();
  await expect(page.getByRole("heading", { name: "Your details" })).toBeVisible();
  await page.getByRole("link", { name: "Matchdays" }).click();
  await expect(goalBoxes(page).first()).toHaveValue("3");
});
