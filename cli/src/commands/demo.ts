import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Command } from "commander";
import { DEMO_ADMIN, DEMO_SIGN_INS, fillDemoPool } from "../demo/fill-demo-pool";
import { type Gate, withGate } from "../door/open-gate";
import { choosePort } from "../http/choose-port";
import { startServer } from "../serve/start-server";
import { parseSettings, type Settings, type SettingTexts, withSettings } from "../settings";
import { untilStopped } from "../stoppable";

export function demoCommand(): Command {
  return withSettings(new Command("demo"), ["http", "url", "rateLimits", "pocketbase"])
    .description("run an invented mid-season pool on throwaway data")
    .action((texts: SettingTexts) => untilStopped((signal) => demo(parseSettings(texts), signal)));
}

async function demo(settings: Settings, signal: AbortSignal): Promise<void> {
  // A busy port is reported before the work of filling the pool.
  await choosePort(settings.http);
  const data = await mkdtemp(join(tmpdir(), "quiniela-demo-"));
  try {
    // On a port of its own, so that the pool is whole from the moment that the real address answers.
    await withGate({ http: { host: "127.0.0.1", port: 0 } }, (gate) =>
      fill({ ...settings, data }, gate, signal),
    );
    await withGate(settings, (gate) => show({ ...settings, data }, gate, signal));
  } finally {
    await rm(data, { recursive: true, force: true });
  }
}

async function show(settings: Settings, gate: Gate, signal: AbortSignal): Promise<void> {
  const server = await startServer(settings, gate, signal);
  const signIns = DEMO_SIGN_INS.map(({ role, email }) => `  ${role.padEnd(10)} ${email}`);
  console.log(
    [
      `The Quiniela demo is running at ${gate.address}`,
      `Sign in with the password ${DEMO_ADMIN.password} as:`,
      ...signIns,
      `Its data is in ${settings.data}, which is deleted when you stop it.`,
    ].join("\n"),
  );
  await server.ended;
}

async function fill(settings: Settings, gate: Gate, signal: AbortSignal): Promise<void> {
  const filled = new AbortController();
  signal.addEventListener("abort", () => filled.abort());
  signal.throwIfAborted();
  const server = await startServer(
    { ...settings, rateLimits: "off", admin: DEMO_ADMIN },
    gate,
    filled.signal,
  );
  try {
    console.log("Playing half a season…");
    await Promise.race([fillDemoPool(gate.address), server.ended]);
  } finally {
    filled.abort();
    await server.ended;
  }
}
