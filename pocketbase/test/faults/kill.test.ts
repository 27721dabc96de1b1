import { serversOn } from "@quiniela/test-rig";
import { expect, test, vi } from "vitest";
import { rigForFile } from "../requests";
import { createSavers } from "./savers";

const rig = rigForFile();

test("ten kills of the server or the command, under load, lose no acknowledged save, and leave none half stored", {
  timeout: 240_000,
}, async () => {
  const savers = await createSavers(rig, 8);
  for (let round = 0; round < 10; round++) {
    const [server] = await serversOn(rig.dataFolder);
    const enough = savers.acknowledged() + 20 + round;
    const saving = savers.saveOn();
    await vi.waitUntil(() => savers.acknowledged() >= enough, { interval: 3, timeout: 30_000 });
    if (round % 2 === 0) process.kill(server, "SIGKILL");
    else await rig.signal("SIGKILL");
    expect((await saving).map(({ status }) => status)).toEqual(Array(8).fill(0));

    await rig.restart();
    await savers.expectStored();
    await expect.poll(() => serversOn(rig.dataFolder)).toHaveLength(1);
  }
});
