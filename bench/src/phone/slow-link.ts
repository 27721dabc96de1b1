import { once } from "node:events";
import { type IncomingMessage, request, type ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { type Listening, listen } from "./listen";

const ROUND_TRIP_MS = 150;
const BYTES_PER_MS = 1600 / 8;
const PACKET_BYTES = 4096;

/** Longer than any pause inside a page's loading. */
const QUIET_MS = 600;

export interface SlowLink extends Listening {
  /** Resolves, once nothing has crossed for a while, to the bytes of replies' bodies since the last call. */
  settle(): Promise<number>;
}

/**
 * A phone's connection to a server. The browser's own throttling would miss what a service worker fetches.
 * Replies share the bandwidth, and their headers take their part of it.
 */
export async function openSlowLink(target: string): Promise<SlowLink> {
  let busyUntil = 0;
  let bodyBytes = 0;

  async function carry(bytes: number): Promise<void> {
    // A timer that fires a little late must not leave the line idle.
    busyUntil = Math.max(busyUntil, performance.now() - 2) + bytes / BYTES_PER_MS;
    await sleep(Math.max(0, busyUntil - performance.now()));
  }

  async function relay(asked: IncomingMessage, reply: ServerResponse): Promise<void> {
    await sleep(ROUND_TRIP_MS);
    const onward = asked.pipe(request(target + asked.url, { method: asked.method, headers: asked.headers }));
    reply.on("close", () => onward.destroy());
    const [answer] = (await once(onward, "response")) as [IncomingMessage];
    await carry(answer.rawHeaders.join(": ").length);
    reply.writeHead(Number(answer.statusCode), answer.headers).flushHeaders();
    for await (const chunk of answer as AsyncIterable<Buffer>) {
      for (let start = 0; start < chunk.length; start += PACKET_BYTES) {
        const packet = chunk.subarray(start, start + PACKET_BYTES);
        await carry(packet.length);
        bodyBytes += packet.length;
        reply.write(packet);
      }
    }
    reply.end();
  }

  return {
    ...(await listen((asked, reply) => void relay(asked, reply).catch(() => reply.destroy()))),
    async settle() {
      do await sleep(QUIET_MS / 3);
      while (performance.now() - busyUntil < QUIET_MS);
      const bytes = bodyBytes;
      bodyBytes = 0;
      return bytes;
    },
  };
}
