import { randomBytes } from "node:crypto";
import { findBinary } from "../binary/find-binary";
import { poolFlags } from "../binary/pool-flags";
import { createDoor } from "../door/open-door";
import type { Gate } from "../door/open-gate";
import { connectUpstream } from "../door/upstream";
import { choosePort, isTaken } from "../http/choose-port";
import type { Settings } from "../settings";
import { type PocketBaseProcess, runPocketBase } from "./run-pocketbase";
import { startCourier } from "./start-courier";

export interface Server extends PocketBaseProcess {
  /** Makes the first admin. There is none once the pool has one. */
  readonly setupLink?: string;
}

/** As many as the door's lanes let in at once. A request that finds none free builds one. */
const RUNTIMES = 16;

/** Go would let its heap double between collections. A fixed limit instead would choke a large pool. */
const HEAP_GROWTH_PERCENT = "50";

/** Resolves when the pool answers: the door behind the gate, and PocketBase behind that. The signal stops both. */
export async function startServer(settings: Settings, gate: Gate, signal: AbortSignal): Promise<Server> {
  const behind = {
    port: await choosePort({ host: "127.0.0.1", port: 0 }),
    key: randomBytes(16).toString("hex"),
  };
  const upstream = connectUpstream(behind.port, behind.key);
  const door = createDoor(settings, gate, upstream);
  const courier = await startCourier(settings);
  // The door closes first, so that the saves which it has taken still find the server.
  const closed = new AbortController();
  let closing: Promise<void> | undefined;
  const close = () => (closing ??= door.close().then(() => closed.abort()));
  closed.signal.addEventListener("abort", () => courier.close());
  signal.addEventListener("abort", () => void close());

  let hasListened = false;
  try {
    const url = settings.url ?? gate.address;
    const token = randomBytes(24).toString("base64url");
    const binary = await findBinary(settings, signal);
    signal.throwIfAborted();
    const { ended } = await runPocketBase({
      binary,
      args: ["serve", `--http=127.0.0.1:${behind.port}`, `--hooksPool=${RUNTIMES}`, ...poolFlags(settings)],
      env: {
        ...environmentOf(settings),
        QUINIELA_URL: url,
        QUINIELA_SETUP_TOKEN: token,
        QUINIELA_DOOR_KEY: behind.key,
        QUINIELA_COURIER_URL: courier.url,
      },
      signal: closed.signal,
    });
    hasListened = true;
    const stopped = ended.finally(close);
    await Promise.race([door.open(url), stopped]);
    const check = await upstream.send("POST", "/api/quiniela/setup/check", {}, JSON.stringify({ token }));
    const setupLink = check.resume().statusCode === 204 ? `${url}/setup#${token}` : undefined;
    return { setupLink, ended: stopped };
  } catch (error) {
    // The server cannot be handed a socket, so its port may be given to another between the choice and its start.
    const hasLostPort = !hasListened && (await isTaken({ host: "127.0.0.1", port: behind.port }));
    await close();
    if (hasLostPort && !signal.aborted) return startServer(settings, gate, signal);
    throw error;
  }
}

function environmentOf(settings: Settings): Record<string, string | undefined> {
  return {
    GOGC: process.env.GOGC ?? HEAP_GROWTH_PERCENT,
    QUINIELA_DATA: settings.data,
    QUINIELA_RATE_LIMITS: settings.rateLimits,
    QUINIELA_HAS_MAIL: settings.mail && "yes",
    QUINIELA_PUSH_SERVICE: settings.pushService,
    QUINIELA_OIDC_ISSUER: settings.sso?.issuer,
    QUINIELA_OIDC_CLIENT_ID: settings.sso?.clientId,
    QUINIELA_OIDC_CLIENT_SECRET: settings.sso?.clientSecret,
    QUINIELA_OIDC_NAME: settings.sso?.name,
    QUINIELA_BACKUPS: String(settings.backups),
    QUINIELA_FOOTBALL_DATA_URL: settings.footballDataUrl,
    QUINIELA_OPENFOOTBALL_URL: settings.openfootballUrl,
    QUINIELA_ADMIN_EMAIL: settings.admin?.email,
    QUINIELA_ADMIN_PASSWORD: settings.admin?.password,
  };
}
