import { mkdtemp, readFile, rm, stat, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { noticesIn } from "@quiniela/build-config/notices-text";
import { runCommand, startRig } from "@quiniela/test-rig";
import { execa } from "execa";
import { publint } from "publint";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { filesIn, ROOT } from "../src/workspace";

let project, installed, tarball;

beforeAll(async () => {
  project = await mkdtemp(join(tmpdir(), "quiniela-package-"));
  installed = join(project, "node_modules/quiniela");
  const packed = await execa("npm", ["pack", "--json", "--pack-destination", project], { cwd: ROOT });
  tarball = join(project, JSON.parse(packed.stdout)[0].filename);
  await writeFile(join(project, "package.json"), JSON.stringify({ type: "module" }));
  await execa("npm", ["install", "--offline", "--no-audit", tarball], { cwd: project });
}, 180_000);

afterAll(() => rm(project, { recursive: true, force: true }));

async function modificationTimes() {
  const dist = join(installed, "dist");
  return Promise.all(filesIn(dist).map(async (file) => [file, (await stat(join(dist, file))).mtimeMs]));
}

test("the installed package plays a jornada, and writes nothing into itself", async () => {
  const before = await modificationTimes();
  const rig = await startRig({ root: installed });
  onTestFinished(() => rig.stop());
  const ana = await rig.register({ firstName: "Ana" });
  const jornada = await rig.createJornada();
  await rig.predict(ana, jornada, ["2-1", "1-0", "0-0"]);
  await rig.enterResults(jornada, ["2-1", "3-0", "0-1"]);

  const { rows } = await ana.send("/api/quiniela/standings");
  expect(rows.map(({ name, score }) => [name, score])).toEqual([
    ["Ana", 12],
    ["Admin", 0],
  ]);
  for (const path of ["/jornadas", "/remotes/charts/mf-manifest.json", "/widget.js"]) {
    expect((await fetch(rig.url + path)).status, path).toBe(200);
  }
  expect(await modificationTimes()).toEqual(before);
  const notices = await fetch(`${rig.url}/LICENSES.txt`);
  expect(notices.headers.get("Content-Type")).toContain("text/plain");
  expect(await notices.text()).toBe(await readFile(join(installed, "dist/public/LICENSES.txt"), "utf8"));
});

test.each([
  ["react-dom", "the shell", "Copyright (c) Meta Platforms"],
  ["@fontsource/barlow-condensed", "a style sheet", "SIL OPEN FONT LICENSE"],
  ["circle-flags", "copied files", "Permission is hereby granted"],
  ["d3-scale", "a remote", "Mike Bostock"],
  ["preact", "the widget", "Jason Miller"],
  ["commander", "the command", "TJ Holowaychuk"],
])("its notices hold the licence of %s, from %s, once", async (name, _where, words) => {
  const notices = noticesIn(await readFile(join(installed, "dist/public/LICENSES.txt"), "utf8"));
  expect(notices.filter((notice) => notice.startsWith(`${name} `))).toEqual([expect.stringContaining(words)]);
});

test("its command is linked, and runs the demo", async () => {
  const { stdout } = await execa(join(project, "node_modules/.bin/quiniela"), ["--help"]);
  expect(stdout).toContain("serve");
  const demo = runCommand(["demo", "--http", "127.0.0.1:0"], {}, installed);
  onTestFinished(() => demo.stop());
  const [, url] = await demo.printed(/running at (\S+)\n/);
  expect((await fetch(`${url}/api/health`)).status).toBe(200);
});

test("the manual's example of the engine prints what it says, in ten lines", async () => {
  const [, source, promised] = /```js\n(.*\/\/ (.*?)\n)```/s.exec(
    await readFile(join(ROOT, "docs/scoring.md"), "utf8"),
  );
  await writeFile(join(project, "example.js"), source);
  expect((await execa(process.execPath, ["example.js"], { cwd: project })).stdout).toBe(promised);
  expect(source.trim().split("\n").length).toBeLessThanOrEqual(10);
});

test("its exports score a season and define a remote, with strict types", async () => {
  const source = `
    import { classic, createSheet, standings } from "quiniela/engine";
    import { defineRemote, type Jornada } from "quiniela/remote";
    const players = [{ id: "ana", name: "Ana" }, { id: "pau", name: "Pau" }];
    const sheet = createSheet([{ playerId: "pau", matchId: "m1", score: { teamA: 1, teamB: 0 } }]);
    const jornadas = [{ type: "Final", matches: [{ id: "m1", result: { teamA: 2, teamB: 1 } }], sheet }];
    export const table = standings({ ruleset: classic, players, jornadas }).map((row) => \`\${row.name} \${row.score}\`);
    export const remote = defineRemote({ page: ({ host }): readonly Jornada[] => host.pool.jornadas.get() });
    // @ts-expect-error There is no such slot.
    defineRemote({ sidebar: () => null });`;
  await writeFile(join(project, "use.ts"), source);
  const tsc = join(ROOT, "tooling/node_modules/.bin/tsc");
  await execa(tsc, ["--strict", "--module", "nodenext", "--lib", "es2022", "use.ts"], { cwd: project });
  const { stdout } = await execa(
    process.execPath,
    ["-e", `import("./use.js").then((used) => console.log(JSON.stringify(used)))`],
    { cwd: project },
  );
  expect(JSON.parse(stdout)).toEqual({
    table: ["Pau 40", "Ana 0"],
    remote: { kind: "quiniela-remote", contract: 1, slots: {} },
  });
});

test("publint finds nothing", async () => {
  const { messages } = await publint({
    pack: { tarball: new Uint8Array(await readFile(tarball)).buffer },
    strict: true,
  });
  expect(messages).toEqual([]);
});

test.each([
  ["engine", "scoring-engine"],
  ["remote", "packages/remote-contract"],
])("./%s is as its committed API report says", async (name, folder) => {
  const report = await readFile(join(ROOT, "tooling/dist/libraries", `${name}.api.md`), "utf8");
  await expect(report).toMatchFileSnapshot(join(ROOT, folder, `${name}.api.md`));
});
