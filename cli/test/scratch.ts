import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { runCommand } from "@quiniela/test-rig";
import { onTestFinished } from "vitest";

// Things that last for one test.

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "quiniela-cli-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function scratchServer(listener?: RequestListener) {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return `127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** Runs `quiniela`, by default on a free port and an empty data folder. */
export function quiniela(args: string[], env = {}) {
  const command = runCommand(args, { QUINIELA_HTTP: "127.0.0.1:0", QUINIELA_DATA: scratchFolder(), ...env });
  onTestFinished(() => command.stop());
  return command;
}
