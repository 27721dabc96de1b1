import type { ServerResponse } from "node:http";
import { HEARTBEAT_MS, HEARTBEAT_TOPIC } from "@quiniela/api";
import { type EventStream, endToEnd } from "./upstream";

const HEARTBEAT = Buffer.from(`event:${HEARTBEAT_TOPIC}\ndata:{}\n\n`);
const NEWLINE = 0x0a;

/** A reader that is this far behind, on top of what the system buffers, is cut off, and will catch up by a sync. */
const LONGEST_BACKLOG = 256 * 1024;

/**
 * Passes an event stream on until either side ends it, with a heartbeat by which a client can tell that it flows.
 * It never makes the server wait for a slow reader, since a save tells its member's devices before it replies.
 */
export function relayStream(
  { status, headers, events }: EventStream,
  response: ServerResponse,
): Promise<void> {
  let isBetweenEvents = false;
  let lastByte: number | undefined;

  function write(chunk: Buffer): void {
    if (response.writableLength > LONGEST_BACKLOG) response.destroy();
    else response.write(chunk);
  }

  return new Promise((resolve) => {
    const heartbeat = setInterval(() => isBetweenEvents && write(HEARTBEAT), HEARTBEAT_MS).unref();
    function end(): void {
      clearInterval(heartbeat);
      events.destroy();
      response.end();
      resolve();
    }
    if (response.destroyed) return end();
    response.writeHead(status, endToEnd(headers)).on("close", end);
    events.on("close", end).on("data", (chunk: Buffer) => {
      isBetweenEvents = chunk.at(-1) === NEWLINE && (chunk.at(-2) ?? lastByte) === NEWLINE;
      lastByte = chunk.at(-1);
      write(chunk);
    });
  });
}
