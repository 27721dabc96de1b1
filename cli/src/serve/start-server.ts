import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { findBinary } from "../binary/find-binary";
import { PACKAGE_FILES } from "../package-files";
import type { Settings } from "../settings";
import { choosePort } from "./choose-port";
import { type PocketBaseProcess, runPocketBase } from "./run-pocketbase";

export interface Server extends PocketBaseProcess {
  /** Where this machine reaches the server. */
  readonly address: string;
  readonly port: number;
  /** Makes the first admin. There is none once the pool has one. */
  readonly setupLink?: string;
}

/** What to call an address that stands for every interface. */
const LOOPBACK: Readonly<Record<string, string>> = { "0.0.0.0": "127.0.0.1", "[::]": "[::1]" };

/** A request that finds every runtime busy builds one for itself, which costs more than a save. */
const RUNTIMES = 64;

/** Go would let the heap double between collections. A fixed limit instead would choke a large pool. */
const HEAP_GROWTH_PERCENT = "30";

/** Resolves when the pool answers. The signal stops it. */
export async function startServer(settings: Settings, signal: AbortSignal): Promise<Server> {
  const { host } = settings.http;
  const port = await choosePort(settings.http);
  const binary = await findBinary(settings, signal);

  const address = `http://${LOOPBACK[host] ?? host}:${port}`;
  const url = settings.url ?? address;
  const token = randomBytes(24).toString("base64url");
  const { ended } = await runPocketBase({
    binary,
    args: ["serve", `--http=${host}:${port}`, `--hooksPool=${RUNTIMES}`, ...poolFlags(settings)],
    env: {
      GOGC: process.env.GOGC ?? HEAP_GROWTH_PERCENT,
      QUINIELA_DATA: settings.data,
      QUINIELA_URL: url,
      QUINIELA_SETUP_TOKEN: token,
      QUINIELA_RATE_LIMITS: settings.rateLimits,
      QUINIELA_MAIL_SETTINGS: JSON.stringify(settings.mail),
      QUINIELA_BACKUPS: String(settings.backups),
      QUINIELA_FOOTBALL_DATA_URL: settings.footballDataUrl,
      QUINIELA_PROXY_HEADER: settings.proxyHeader,
      QUINIELA_ADMIN_EMAIL: settings.admin?.email,
      QUINIELA_ADMIN_PASSWORD: settings.admin?.password,
    },
    signal,
  });
  const setupLink = (await needsSetup(address, token)) ? `${url}/setup#${token}` : undefined;
  return { address, port, setupLink, ended };
}

/** What points the server's binary at a pool, whichever of its commands runs. */
export function poolFlags(settings: Settings): string[] {
  return [
    `--dir=${join(settings.data, "pb_data")}`,
    `--hooksDir=${PACKAGE_FILES.hooks}`,
    `--migrationsDir=${PACKAGE_FILES.migrations}`,
    `--publicDir=${PACKAGE_FILES.public}`,
    "--dev=false",
    "--automigrate=false",
    "--hooksWatch=false",
  ];
}

async function needsSetup(address: string, token: string): Promise<boolean> {
  const response = await fetch(`${address}/api/quiniela/setup/check`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ token }),
  });
  await response.body?.cancel();
  return response.status === 204;
}
