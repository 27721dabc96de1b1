import { startRig } from "@quiniela/test-rig";
import { expect, onTestFinished, test } from "vitest";
import { JOBS_BY_HAND } from "./jobs-by-hand";
import { createOperator, SQL_ROUTE } from "./sql-route";

const JOB = "__pbAutoBackup__";

async function operatorOf(env) {
  const rig = await startRig({ env, files: { ...SQL_ROUTE, ...JOBS_BY_HAND } });
  onTestFinished(() => rig.stop());
  return createOperator(rig);
}

const jobOf = async (operator) => (await operator.crons.getFullList()).find(({ id }) => id === JOB);

test("a pool backs itself up every day unless told otherwise, and keeps two weeks", async () => {
  const operator = await operatorOf();
  expect((await jobOf(operator)).expression).toBe("0 3 * * *");
  expect((await operator.settings.getAll()).backups.cronMaxKeep).toBe(14);
  await operator.crons.run(JOB);
  await expect.poll(() => operator.backups.getFullList()).toHaveLength(1);
});

test("daily backups can be turned off", async () => {
  expect(await jobOf(await operatorOf({ QUINIELA_BACKUPS: "off" }))).toBeUndefined();
});
