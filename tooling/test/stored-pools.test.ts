import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { connect, PASSWORD, runCommand, startRig } from "@quiniela/test-rig";
import { startSso } from "@quiniela/test-rig/start-sso";
import { describe, expect, onTestFinished, test } from "vitest";
import { frozenParts, STORED_POOLS } from "../src/stored-pool/frozen-parts";
import { PUBLIC_ADDRESS, readPool, undoDeletions } from "../src/stored-pool/read-pool";
import { signInReaders } from "../src/stored-pool/sign-in-readers";
import { OLD_WAYS_IN, SIGN_IN_FILE } from "../src/stored-pool/ways-in";

const VERSIONS = readdirSync(STORED_POOLS).flatMap((file) => /^(.*)\.zip$/.exec(file)?.[1] ?? []);

describe.each(VERSIONS)("of version %s", (version) => {
  const stem = join(STORED_POOLS, version);
  const { frozen, passes = {}, readings, afterUndo = {} } = JSON.parse(readFileSync(`${stem}.json`, "utf8"));

  test("no migration or built-in ruleset has been edited or removed", () => {
    expect(frozenParts()).toMatchObject(frozen);
  });

  test("the stored pool opens whole, and plays on", async () => {
    const sso = await startSso();
    onTestFinished(() => sso.stop());
    const rig = await startRig({
      env: { ...PUBLIC_ADDRESS, ...sso.env },
      files: OLD_WAYS_IN,
      async prepare(folder) {
        const restore = runCommand(["restore", `${stem}.zip`, "--data", folder]);
        expect(await restore.ended, restore.output()).toBe(0);
      },
    });
    onTestFinished(() => rig.stop());
    const readers = await signInReaders(rig, sso, passes);
    // A later version may add fields, but lose or change none.
    expect(await readPool(readers, Object.keys(readings))).toMatchObject(readings);
    await undoDeletions(rig);
    expect(await readPool(readers, Object.keys(afterUndo))).toMatchObject(afterUndo);

    const spend = (body) => connect(rig.url).send("/api/quiniela/access", { method: "POST", body });
    expect(await spend({ token: "Núria", password: PASSWORD })).toMatchObject({
      firstName: "Núria",
    });
    expect((await spend({ token: "Unclaimed" })).record.firstName).toBe("Unclaimed");

    const ana = connect(rig.url);
    ana.authStore.save(readFileSync(join(rig.dataFolder, SIGN_IN_FILE), "utf8"));
    const scoreOfAna = async () =>
      (await ana.send("/api/quiniela/standings", {})).rows.find(({ name }) => name === "Ana").score;
    const before = await scoreOfAna();
    const open = await ana.collection("jornadas").getFirstListItem('name = "Reopened"');
    await rig.predict(ana, open, [undefined, "0-0"]);
    await rig.enterResults(open, [undefined, "0-0"]);
    // Only the pool's installed rule pays as much.
    expect((await scoreOfAna()) - before).toBeGreaterThanOrEqual(1000);
  });
});
