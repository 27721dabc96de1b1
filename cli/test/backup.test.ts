import { existsSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { connect, memberId, startRig } from "@quiniela/test-rig";
import { unzipSync, zipSync } from "fflate";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { quiniela, scratchFolder } from "./scratch";

let rig;
let ana;
let jornada;
let backup;

async function run(args, data = rig.dataFolder) {
  const command = quiniela(args, { QUINIELA_DATA: data });
  return { code: await command.ended, output: command.output().trim() };
}

const scoreOfAna = async () =>
  (await ana.send("/api/quiniela/standings", {})).rows.find(({ id }) => id === memberId(ana)).score;
const keptIn = ({ output }) => /replaced is in (.*)/.exec(output)[1];

beforeAll(async () => {
  rig = await startRig();
  ana = await rig.register();
  jornada = await rig.createJornada();
  await rig.predict(ana, jornada, ["2-1"]);
  await rig.enterResults(jornada, ["2-1"]);
});
afterAll(() => rig?.stop());

test("a running pool is backed up and restored, and the restore can be undone", async () => {
  backup = (await run(["backup"])).output;
  await rig.enterResults(jornada, ["1-0"]);

  const restored = await run(["restore", backup]);
  expect(restored.code).toBe(0);
  expect(await scoreOfAna()).toBe(8);

  const [, name] = /  (before_restore\S+)/.exec((await run(["restore"])).output);
  expect(keptIn(restored)).toContain(name);
  await run(["restore", name]);
  expect(await scoreOfAna()).toBe(4);
  expect(readdirSync(rig.dataFolder)).toEqual([".oldest-save", "pb_data"]);
});

test("a table that was cached before a restore is not taken for one after it", async () => {
  const tagAfter = async (result) => {
    await run(["restore", backup]);
    await rig.enterResults(jornada, [result]);
    const headers = { Authorization: ana.authStore.token };
    return (await fetch(`${rig.url}/api/quiniela/standings`, { headers })).headers.get("ETag");
  };
  expect(await tagAfter("0-0")).not.toBe(await tagAfter("1-0"));
});

test("a stopped pool is backed up to a private file, which restores into an empty folder", async () => {
  const file = join(scratchFolder(), "pool.zip");
  await rig.restart(async () => expect(await run(["backup", file])).toEqual({ code: 0, output: file }));
  expect(statSync(file).mode & 0o777).toBe(0o600);
  expect((await run(["backup", file])).output).toMatch(/exists already/);
  expect((await run(["backup", `${scratchFolder()}/usb/`])).output).toMatch(/There is no folder/);

  const elsewhere = scratchFolder();
  expect(await run(["restore", file], elsewhere)).toEqual({ code: 0, output: `Restored ${file}.` });
  const [, url] = await quiniela(["serve"], { QUINIELA_DATA: elsewhere }).printed(/running at (\S+)\n/);
  const table = await fetch(`${url}/api/quiniela/standings`, {
    headers: { Authorization: ana.authStore.token },
  });
  expect((await table.json()).rows[0].score).toBe(4);
});

test("data too damaged to back up is restored over, and kept as it was", async () => {
  await rig.restart(async () => {
    writeFileSync(join(rig.dataFolder, "pb_data/data.db"), "not a database".repeat(100));
    const kept = keptIn(await run(["restore", backup]));
    expect(readFileSync(join(kept, "data.db"), "utf8")).toMatch(/^not a database/);
  });
  expect(await scoreOfAna()).toBe(8);
  expect(existsSync(backup)).toBe(true);
});

describe("an archive is refused in one line, and nothing changes, if it is", () => {
  const database = () => Buffer.from(unzipSync(readFileSync(backup))["data.db"]);
  const stored = (db) => Buffer.from(zipSync({ "data.db": db }, { level: 0 }));
  const replaced = (bytes, from, to) => Buffer.from(bytes.toString("latin1").replaceAll(from, to), "latin1");

  test.each([
    ["cut short", () => readFileSync(backup).subarray(0, 5000), "is damaged"],
    ["altered by a letter", () => replaced(stored(database()), "Player1", "Player2"), "is damaged"],
    ["around a broken database", () => stored(database().fill(7, 20_000)), "is damaged"],
    [
      "of other files",
      () => zipSync({ "notes.txt": Buffer.from("hello") }),
      "is not a backup of a Quiniela pool",
    ],
    ["of another PocketBase", () => stored(Buffer.alloc(0)), "is not a backup of a Quiniela pool"],
    [
      "from a newer version",
      () => stored(replaced(database(), "_adjustments.js", "_adjustmentz.js")),
      "is from a newer",
    ],
  ])("%s", async (_what, bytes, why) => {
    const file = join(scratchFolder(), "bad.zip");
    writeFileSync(file, bytes());
    const before = readdirSync(rig.dataFolder);
    const { code, output } = await run(["restore", file]);
    expect({ code, lines: output.split("\n") }).toEqual({
      code: 1,
      lines: [expect.stringContaining(`${file} ${why}`)],
    });
    expect(readdirSync(rig.dataFolder)).toEqual(before);
    expect(await scoreOfAna()).toBe(8);
  });
});

test("a daily backup that fails is printed", async () => {
  const operator = connect(rig.url);
  const { output: password } = await run(["superuser", "op@example.com"]);
  await operator.collection("_superusers").authWithPassword("op@example.com", password);
  const folder = join(rig.dataFolder, "pb_data/backups");
  renameSync(folder, `${folder}-aside`);
  onTestFinished(() => {
    rmSync(folder);
    renameSync(`${folder}-aside`, folder);
  });
  writeFileSync(folder, "");
  await operator.crons.run("__pbAutoBackup__");
  await expect.poll(() => rig.output()).toMatch(/A backup failed: .*not a directory/);
});

test("a folder with no pool has nothing to back up", async () => {
  expect(await run(["backup"], scratchFolder())).toEqual({
    code: 1,
    output: expect.stringMatching(/^There is no pool/),
  });
});

test("a backup that is stopped halfway fails", async () => {
  const server = join(scratchFolder(), "pocketbase");
  writeFileSync(server, "#!/bin/sh\nkill $PPID\nexec sleep 60\n", { mode: 0o755 });
  expect(await run(["backup", "--pocketbase", server])).toEqual({
    code: 1,
    output: "Stopped before it had finished.",
  });
});
