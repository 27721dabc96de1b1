import { runCommand } from "@quiniela/test-rig";
import { expect, test } from "vitest";
import { outcome, rigForFile } from "../requests";
import { createSavers } from "./savers";

const rig = rigForFile();

async function run(...args) {
  const command = runCommand([...args, "--data", rig.dataFolder]);
  expect(await command.ended, command.output()).toBe(0);
  return command.output().trim();
}

test("under load a backup fails no save, and a restore sets aside every save that it undoes", {
  timeout: 120_000,
}, async () => {
  const savers = await createSavers(rig, 3);
  const beforeBackup = savers.mark();
  let afterBackup;
  const saving = savers.saveOn(() => afterBackup);
  const backup = await run("backup");
  afterBackup = savers.mark();
  expect(await saving).toEqual([]);

  await savers.saveOnce();
  const [restored, failures] = await Promise.all([run("restore", backup), savers.saveOn()]);
  expect(await Promise.all(failures.map((failure) => outcome(Promise.reject(failure))))).toEqual(
    Array(3).fill("503 restoring"),
  );
  expect(rig.output()).toContain("Stopping to restore a backup");
  await savers.expectStored(beforeBackup, afterBackup);

  await run("restore", /replaced is in (.*)/.exec(restored)[1]);
  await savers.expectStored();
});
