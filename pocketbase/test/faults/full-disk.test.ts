import { execFileSync, spawnSync } from "node:child_process";
import { rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { serversOn, startRig } from "@quiniela/test-rig";
import { expect, onTestFinished, test } from "vitest";
import { edit, get, outcome, reread, sync } from "../requests";
import { createSavers } from "./savers";

const MEGABYTES = 16;

/** A pool whose disk can be filled and freed: a small one of its own, or else a limit on the size of its files. */
async function rigOnSmallDisk() {
  let isMounted = false;
  const rig = await startRig({
    prepare(folder) {
      isMounted =
        spawnSync("mount", ["-t", "tmpfs", "-o", `size=${MEGABYTES}m`, "tmpfs", folder]).status === 0;
    },
  });
  onTestFinished(() => {
    if (isMounted) execFileSync("umount", ["--lazy", rig.dataFolder]);
    return rig.stop();
  });

  const ballast = join(rig.dataFolder, "ballast");
  if (isMounted) {
    const fill = () => expect(() => writeFileSync(ballast, Buffer.alloc(MEGABYTES << 20))).toThrow("ENOSPC");
    return { rig, fill, free: () => rmSync(ballast) };
  }
  const [server] = await serversOn(rig.dataFolder);
  const limit = (bytes) => execFileSync("prlimit", [`--pid=${server}`, `--fsize=${bytes}:`]);
  const fill = () => limit(statSync(join(rig.dataFolder, "pb_data/data.db-wal")).size);
  return { rig, fill, free: () => limit("unlimited") };
}

test.runIf(process.platform === "linux")(
  "a full disk is named once, loses nothing, and needs no restart",
  async () => {
    const { rig, fill, free } = await rigOnSmallDisk();
    const savers = await createSavers(rig, 4);
    const { jornada, clients } = savers;
    fill();

    const failures = await savers.saveOn();
    const outcomes = await Promise.all(failures.map((failure) => outcome(Promise.reject(failure))));
    expect(outcomes).toEqual(Array(4).fill("507 disk_full"));
    expect(await outcome(edit(rig.admin, jornada, { isClosed: true }))).toBe("507 disk_full");
    expect(await outcome(rig.register())).toBe("507 disk_full");
    await expect.poll(() => rig.output()).toContain("the disk is full or failing");

    await savers.expectStored();
    expect(await reread(rig.admin, jornada)).toMatchObject({ isClosed: false, revision: 1 });
    expect((await sync(clients[0])).jornadaIds).toEqual([jornada.id]);
    expect((await get(clients[0], "standings")).rows).toHaveLength(5);

    free();
    await savers.saveOnce();
    await savers.expectStored();
    await rig.restart(() =>
      expect(rig.output().trim().split("\n")).toEqual([
        expect.stringContaining("running at"),
        expect.stringMatching(/^Cannot write to the data folder/),
      ]),
    );
    await savers.expectStored();
  },
);
