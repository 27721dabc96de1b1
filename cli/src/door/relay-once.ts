import type { IncomingHttpHeaders, ServerResponse } from "node:http";
import { text } from "node:stream/consumers";
import { DOOR_PATHS, type FirstWrite } from "@quiniela/api/internal";
import { ALREADY_DONE, KEY_REUSED, KEY_TOO_LONG } from "../http/rejection";
import { type Key, openKey } from "./open-key";
import { type Arrived, endToEnd, type Upstream } from "./upstream";

const LONGEST_KEY = 255;

interface Reply {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  readonly body: string;
}

/** A `Relay` for a write with an `Idempotency-Key`: a repeat gets the first reply, and never reaches its route. */
export type RelayOnce = (
  key: string,
  member: string | undefined,
  arrived: Arrived,
  response: ServerResponse,
) => Promise<number>;

/**
 * The server marks the key in the transaction of the effect. The rest is here, since PocketBase turns away the
 * repeat of a deletion or of a password change before any hook could answer it.
 */
export function createRelayOnce(upstream: Upstream): RelayOnce {
  const underWay = new Map<string, Promise<unknown>>();

  async function answer(key: Key, arrived: Arrived): Promise<Reply> {
    const first = await upstream.ask<FirstWrite | null>(DOOR_PATHS.firstWrite, { write: key.write });
    if (!first) return perform(key, arrived);
    if (first.request !== key.write.request) throw KEY_REUSED;
    if (!first.reply) throw ALREADY_DONE;
    const reply = JSON.parse(key.unseal(first.reply)) as Reply;
    return { ...reply, headers: { ...reply.headers, "idempotent-replayed": "true" } };
  }

  async function perform({ write, seal }: Key, arrived: Arrived): Promise<Reply> {
    const passed = await upstream.pass({ ...arrived, keyed: write });
    const status = passed.statusCode ?? 502;
    const reply = { status, headers: endToEnd(passed.headers), body: await text(passed) };
    // A fault may have come after the commit, so it leaves the mark as it is.
    if (status >= 500) return reply;
    const sealed = status < 400 ? seal(JSON.stringify(reply)) : undefined;
    // The write is stored, so its caller must not be told that it failed.
    await upstream.ask(DOOR_PATHS.settleWrite, { write, reply: sealed }).catch(console.error);
    return reply;
  }

  return async (key, member, arrived, response) => {
    if (key.length > LONGEST_KEY) throw KEY_TOO_LONG;
    while (underWay.has(key)) await underWay.get(key);
    const answered = answer(openKey(key, arrived, member), arrived);
    const leave = () => underWay.delete(key);
    underWay.set(key, answered.then(leave, leave));
    const { status, headers, body } = await answered;
    response.writeHead(status, headers).end(body);
    return status;
  };
}
