import { rmSync, writeFileSync } from "node:fs";
import { runCommand } from "@quiniela/test-rig";
import { test as base, expect, expectAccessible } from "./src/fixtures";
import { storedPicks, typeGoals } from "./src/prediction-controls";

async function quiniela(...args) {
  const command = runCommand(args);
  expect(await command.ended, command.output()).toBe(0);
  return command.output().trim().split("\n").at(-1);
}

const test = base.extend({
  /** For as long as this file exists, a restore stays at the backup that it makes of the stopped pool. */
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  async brake({}, provide, info) {
    writeFileSync(info.outputPath("brake"), "");
    await provide(info.outputPath("brake"));
  },
  async rigOptions({ brake }, provide, info) {
    const script = `#!/bin/sh
      while [ "$1" = backup ] && [ -e "${brake}" ]; do sleep 0.1; done
      exec "${await quiniela("fetch-server")}" "$@"`;
    writeFileSync(info.outputPath("pocketbase"), script, { mode: 0o755 });
    await provide({ env: { QUINIELA_POCKETBASE: info.outputPath("pocketbase") } });
  },
});

test("a restore is told to visitors and programs, and loses nothing that is typed meanwhile", async ({
  rig,
  brake,
  openAs,
}) => {
  const ana = await rig.register();
  await rig.createJornada();
  const backup = await quiniela("backup", "--data", rig.dataFolder);
  const portal = await openAs(ana);
  await expect(portal.getByText("0 of 3")).toBeVisible();

  const restoring = quiniela("restore", backup, "--data", rig.dataFolder);
  await expect.poll(() => rig.output(), { timeout: 30_000 }).toContain("Stopping to restore");
  const reply = await fetch(`${rig.url}/api/health`, { headers: { Accept: "text/html" } });
  expect([reply.status, reply.headers.get("Retry-After")]).toEqual([503, "2"]);
  expect((await reply.json()).data.reason.code).toBe("restoring");

  await typeGoals(portal, "21");
  await expect(portal.getByRole("alert")).toContainText(
    "What you typed is kept. A backup is being restored.",
  );

  const visitor = await openAs(null, "/embed?lang=ca", {
    locale: "es-MX",
    viewport: { width: 320, height: 640 },
  });
  await expect(visitor.getByRole("heading")).toHaveText("Tornem de seguida");
  await visitor.goto("/reglas#kept");
  await expect(visitor.getByRole("heading")).toHaveText("Volvemos enseguida");
  await expectAccessible(visitor);

  rmSync(brake);
  await restoring;
  await expect(visitor.getByRole("heading", { name: "Inicia la sessió" })).toBeVisible();
  await expect(visitor).toHaveURL(/#kept$/);
  await expect(portal.getByText("1 of 3")).toBeVisible({ timeout: 20_000 });
  expect(await storedPicks(ana)).toEqual(["2-1"]);
});
