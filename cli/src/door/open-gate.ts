import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { listen } from "../http/choose-port";
import { NOT_FOUND, Rejection } from "../http/rejection";
import { sendRejection } from "../http/send";
import { causeOf } from "../problem";
import type { Address, Settings } from "../settings";
import type { Answer } from "./answer";
import { limitIdlers } from "./limit-idlers";
import { targetOf } from "./target-of";
import { STREAM_PATH } from "./upstream";

const MOST_IDLERS = 2500;

/** Longer than a proxy keeps an idle connection, so that the gate never closes one as a request sets out on it. */
const IDLE_MS = 5 * 60_000;

/** How long the requests under way have to finish when the gate is diverted. */
const LAST_REQUESTS_MS = 10_000;

/** How a connection to the server, or from a caller, ends early. */
const HANG_UPS = new Set(["ECONNRESET", "ECONNREFUSED", "EPIPE"]);

const DASHBOARD_PATHS = /^\/_(\/|$)/;

/** What to call an address that stands for every interface. */
const LOOPBACK: Readonly<Record<string, string>> = { "0.0.0.0": "127.0.0.1", "[::]": "[::1]" };

type Ports = Pick<Settings, "http" | "dashboard">;

/** The pool's ports. They outlast the door and the server behind them, which a restore replaces. */
export interface Gate {
  /** Where this machine reaches the pool. */
  readonly address: string;
  /** Where it reaches PocketBase's dashboard, if that is open. */
  readonly dashboard?: string;
  /** Gives requests to a door, until the function that it returns is called. With no door, the gate hangs up. */
  leadTo(door: Answer): () => void;
  /** Answers in the door's place until there is a new one. Resolves once the requests under way have ended. */
  divert(notice: Answer): Promise<unknown>;
  /** Hangs up on the requests under way. */
  cutOff(): void;
}

/** Listens for as long as the work lasts. */
export async function withGate(ports: Ports, work: (gate: Gate) => Promise<void>): Promise<void> {
  const servers: Server[] = [];
  try {
    await work(await openGate(ports, servers));
  } finally {
    for (const server of servers) server.close().closeAllConnections();
  }
}

async function openGate({ http, dashboard }: Ports, servers: Server[]): Promise<Gate> {
  const underWay = new Set<ServerResponse>();
  let answer: Answer | undefined;

  function take(request: IncomingMessage, response: ServerResponse): void {
    if (!answer) return void response.destroy();
    underWay.add(response.on("close", () => underWay.delete(response)));
    answer(request, response).catch((error: unknown) => fail(response, error));
  }

  function takeAllButDashboard(request: IncomingMessage, response: ServerResponse): void {
    if (DASHBOARD_PATHS.test(targetOf(request).path)) sendRejection(response, NOT_FOUND);
    else take(request, response);
  }

  async function listenAt(address: Address, setting: "http" | "dashboard", listener: typeof take) {
    const server = createServer({ keepAliveTimeout: IDLE_MS }, listener).setTimeout(IDLE_MS);
    limitIdlers(server, MOST_IDLERS);
    servers.push(server);
    const port = await listen(server, address, setting);
    return `http://${LOOPBACK[address.host] ?? address.host}:${port}`;
  }

  const address = await listenAt(http, "http", dashboard === "public" ? take : takeAllButDashboard);
  const withDashboard =
    dashboard === "public" ? address : dashboard && (await listenAt(dashboard, "dashboard", take));

  return {
    address,
    dashboard: withDashboard && `${withDashboard}/_/`,
    leadTo(door) {
      answer = door;
      return () => {
        if (answer === door) answer = undefined;
      };
    },
    divert(notice) {
      answer = notice;
      const ends = [...underWay]
        .filter(({ req }) => targetOf(req).path !== STREAM_PATH)
        .map((response) => once(response, "close"));
      return Promise.race([Promise.allSettled(ends), sleep(LAST_REQUESTS_MS, undefined, { ref: false })]);
    },
    cutOff() {
      for (const response of underWay) if (!response.writableEnded) response.destroy();
    },
  };
}

function fail(response: ServerResponse, error: unknown): void {
  if (error instanceof Rejection) return sendRejection(response, error);
  if (!HANG_UPS.has(causeOf(error))) console.error(`A request failed: ${String(error)}`);
  // The server may have done the work, so no status would be true.
  response.destroy();
}
