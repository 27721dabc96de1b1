import { ADMIN, startPool } from "@quiniela/test-pool";
import { expect, onTestFinished, test, vi } from "vitest";
import { openDevice } from "./devices";

test("a device gets its picks of a finished jornada back when a result is cleared", async () => {
  const pool = await startPool();
  onTestFinished(() => pool.stop());
  const jornada = await pool.createJornada({ matches: 1 });
  await pool.predict(pool.admin, jornada, ["2-1"]);
  await pool.enterResults(jornada, ["0-0"]);

  const device = await openDevice(pool.url, ADMIN.email, []);
  await new Promise((resolve) => device.server.follow("PB_CONNECT", resolve));
  await device.replica.refresh();
  expect(device.replica.picks.get()).toEqual({});

  await pool.enterResults(jornada, [null]);
  const picks = { [jornada.matches[0].id]: { teamA: 2, teamB: 1 } };
  await vi.waitFor(() => expect(device.replica.picks.get()).toEqual(picks), { timeout: 20_000 });
});
