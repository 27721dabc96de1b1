import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runCommand } from "@quiniela/test-rig";
import { expect, test } from "vitest";
import { rigForFile, savePicks, storedPicks } from "../requests";

const rig = rigForFile({
  files: { "server/migrations/9999999999_from_the_future.js": "migrate(() => {});" },
});

test("data that a newer version has run is refused in one line, and left as it was", async () => {
  const jornada = await rig.createJornada({ matches: 1 });
  await savePicks(rig.admin, jornada, ["2-1"]);
  const database = () => readFileSync(join(rig.dataFolder, "pb_data/data.db"));

  await rig.restart(async () => {
    const before = database();
    for (const args of [["serve", "--http", "127.0.0.1:0"], ["recover"]]) {
      const older = runCommand([...args, "--data", rig.dataFolder]);
      expect(await older.ended).toBe(1);
      expect(older.output()).toMatch(/^.* is from a newer version of Quiniela.*upgrade.*\n$/);
    }
    expect(database().equals(before)).toBe(true);
  });
  expect(await storedPicks(rig.admin, jornada)).toEqual(["2-1"]);
});
