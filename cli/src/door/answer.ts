import type { IncomingMessage, ServerResponse } from "node:http";
import { createQuota } from "../http/quota";
import { sendJson, sendPrepared } from "../http/send";
import type { Settings } from "../settings";
import type { FollowedIdentity } from "../site/follow-identity";
import { type PublicTables, STANDINGS_PATH } from "../site/public-tables";
import type { ServeSite } from "../site/serve-site";
import { addressOf } from "./address-of";
import { relayStream } from "./event-streams";
import type { FindRoute } from "./find-route";
import { createIdentify } from "./identify";
import type { Queues } from "./queues";
import { createRateLimit } from "./rate-limit";
import { mostBytes, readBody } from "./read-body";
import { createRelay } from "./relay";
import { createRelayOnce } from "./relay-once";
import { targetOf } from "./target-of";
import { type Arrived, STREAM_PATH, type Upstream } from "./upstream";

const SERVER_PATHS = /^\/(api|_)(\/|$)/;

/** A larger body is read only while there is memory for it. Members have theirs, and visitors theirs. */
const SMALL_BODY = 16 * 1024;
const LARGE_BODIES = 48 * 1024 * 1024;

/** In ten seconds, from one member or else one address. */
const RATES = { server: 3000, site: 2000 };

/** Open at once. */
const STREAMS = { members: 20_000, visitors: 2500, perCaller: 500 };

interface Parts {
  readonly settings: Settings;
  readonly upstream: Upstream;
  readonly queues: Queues;
  readonly findRoute: FindRoute;
  readonly tables: PublicTables;
  readonly identity: FollowedIdentity;
  readonly serveSite: ServeSite;
}

export type Answer = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

/** The way of one request through the door. It rejects with a `Rejection` if the request is turned away. */
export function createAnswer({
  settings,
  upstream,
  queues,
  findRoute,
  tables,
  identity,
  serveSite,
}: Parts): Answer {
  const limited = (allowance: number) => (settings.rateLimits === "off" ? Infinity : allowance);
  const countForServer = createRateLimit(limited(RATES.server));
  const countForSite = createRateLimit(limited(RATES.site));
  const identify = createIdentify(upstream);
  const relay = createRelay(upstream);
  const relayOnce = createRelayOnce(upstream);
  const largeBodies = createQuota(LARGE_BODIES);
  const [memberStreams, visitorStreams] = [createQuota(STREAMS.members), createQuota(STREAMS.visitors)];
  const callerStreams = createQuota(limited(STREAMS.perCaller));

  /** Its arrival is noted before anything is waited for, and it is handled even if its caller has hung up. */
  async function save(route: string, received: Omit<Arrived, "arrival">, response: ServerResponse) {
    const { arrival, release } = queues.ledger.hold();
    const { request, address, body } = received;
    const token = request.headers.authorization ?? "";
    try {
      const member = await identify(token);
      countForServer(member ?? address);
      if (member) {
        const id = targetOf(request).path.split("/")[route.split("/").indexOf("{id}")] ?? "";
        const reply = await queues.save(member, { route, id, token, arrival, body: String(body) });
        return sendJson(response, reply.status, reply.body);
      }
    } finally {
      release();
    }
    await queues.visitors.run(arrival, () => relay({ ...received, arrival }, response));
  }

  return async (request, response) => {
    const { path, query } = targetOf(request);
    const address = addressOf(request, settings.proxyHeader);
    const isRead = request.method === "GET" || request.method === "HEAD";
    const { path: route, lane, bodyLimit, changesIdentity } = findRoute(request.method, path);
    const bytes = mostBytes(request, bodyLimit);

    if (isRead && !SERVER_PATHS.test(path)) {
      countForSite(address);
      return sendPrepared(response, await serveSite(path, query));
    }
    if (lane === "saves")
      return save(route, { request, address, body: await readBody(request, bodyLimit) }, response);

    const member = await identify(request.headers.authorization);
    countForServer(member ?? address);
    if (isRead && !member && path === STANDINGS_PATH) {
      return sendPrepared(response, await tables(query));
    }
    if (isRead && path === STREAM_PATH) {
      // Its end is what tells that this connection is no idler.
      request.resume();
      const stream = async () => relayStream(await upstream.follow(request, address), response);
      return callerStreams(member ?? address, () => (member ? memberStreams : visitorStreams)("", stream));
    }

    async function readAndPass(): Promise<void> {
      const arrived = { request, address, body: await readBody(request, bodyLimit), arrival: Date.now() };
      async function work(): Promise<void> {
        if (isRead && response.destroyed) return;
        const key = isRead ? undefined : request.headers["idempotency-key"]?.toString();
        const status = key ? relayOnce(key, member, arrived, response) : relay(arrived, response);
        if (changesIdentity) identity.rereadAfter(status);
        await status;
      }
      if (lane === "passwords") return queues.passwords.run(arrived.arrival, work);
      return member
        ? queues.serveMember(member, arrived.arrival, work)
        : queues.visitors.run(arrived.arrival, work);
    }
    return bytes > SMALL_BODY
      ? largeBodies(member ? "members" : "visitors", readAndPass, bytes)
      : readAndPass();
  };
}
