import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runCommand } from "@quiniela/test-pool";
import { expect, test } from "vitest";
import { poolForFile, savePicks, storedPicks } from "../requests";

const pool = poolForFile({
  files: { "server/migrations/9999999999_from_the_future.js": "migrate(() => {});" },
});

test("data that a newer version has run is refused in one line, and left as it was", async () => {
  const jornada = await pool.createJornada({ matches: 1 });
  await savePicks(pool.admin, jornada, ["2-1"]);
  const database = () => readFileSync(join(pool.dataFolder, "pb_data/data.db"));

  await pool.restart(async () => {
    const before = database();
    for (const args of [["serve", "--http", "127.0.0.1:0"], ["recover"]]) {
      const older = runCommand([...args, "--data", pool.dataFolder]);
      expect(await older.ended).toBe(1);
      expect(older.output()).toMatch(/^.* is from a newer version of Quiniela.*upgrade.*\n$/);
    }
    expect(database().equals(before)).toBe(true);
  });
  expect(await storedPicks(pool.admin, jornada)).toEqual(["2-1"]);
});
