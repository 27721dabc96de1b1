import { EventEmitter, once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { rspack } from "@rspack/core";
import { execa } from "execa";
import { PARTS } from "../build/parts";
import { DEV_DIST, devConfigs } from "./dev-dist";

export interface DevPool {
  /** Waits while the pool is restarting. */
  address(): Promise<string>;
  /** Runs `quiniela serve` from its sources, and again whenever they or the server's change. */
  watch(publicUrl: string, onStart: () => void): Promise<void>;
}

export function createDevPool(): DevPool {
  const events = new EventEmitter().setMaxListeners(0);
  let address: string | undefined;
  let stop: (() => Promise<unknown>) | undefined;

  async function restart(publicUrl: string): Promise<void> {
    address = undefined;
    await stop?.();
    const args = [join(DEV_DIST, "cli/quiniela.js"), "serve", "--http=127.0.0.1:0"];
    const command = execa(process.execPath, args, {
      env: { QUINIELA_URL: publicUrl },
      stdio: ["ignore", "pipe", "inherit"],
      buffer: false,
      reject: false,
    });
    stop = () => {
      command.kill();
      return command;
    };
    createInterface(command.stdout).on("line", (line) => {
      const started = /running at (\S+)/.exec(line)?.[1];
      if (started) {
        address = started;
        events.emit("start", started);
        console.log(line.replace(started, publicUrl));
      } else if (!line.endsWith(publicUrl)) console.log(line);
    });
  }

  return {
    address: async () => address ?? String((await once(events, "start"))[0]),
    async watch(publicUrl, onStart) {
      events.on("start", onStart);
      const parts = PARTS.filter(({ destination }) => !destination.startsWith("public"));
      let restarts = Promise.resolve();
      rspack(await devConfigs(parts)).watch({}, (error, stats) => {
        if (error || stats?.hasErrors()) console.error(error ?? stats?.toString("errors-only"));
        else restarts = restarts.then(() => restart(publicUrl));
      });
    },
  };
}
