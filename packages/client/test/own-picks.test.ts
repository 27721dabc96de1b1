import { ADMIN, startRig } from "@quiniela/test-rig";
import { expect, onTestFinished, test, vi } from "vitest";
import { openDevice } from "./devices";

test("a device gets its picks of a finished jornada back when a result is cleared", async () => {
  const rig = await startRig();
  onTestFinished(() => rig.stop());
  const jornada = await rig.createJornada({ matches: 1 });
  await rig.predict(rig.admin, jornada, ["2-1"]);
  await rig.enterResults(jornada, ["0-0"]);

  const device = await openDevice(rig.url, ADMIN.email, []);
  await new Promise((resolve) => device.server.follow("PB_CONNECT", resolve));
  await device.replica.refresh();
  expect(device.replica.picks.get()).toEqual({});

  await rig.enterResults(jornada, [null]);
  const picks = { [jornada.matches[0].id]: { teamA: 2, teamB: 1 } };
  await vi.waitFor(() => expect(device.replica.picks.get()).toEqual(picks), { timeout: 20_000 });
});
