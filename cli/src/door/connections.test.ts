import { once } from "node:events";
import { createServer, get } from "node:http";
import { connect } from "node:net";
import { PassThrough } from "node:stream";
import { text } from "node:stream/consumers";
import { setImmediate as nextTurn } from "node:timers/promises";
import { HEARTBEAT_MS, HEARTBEAT_TOPIC } from "@quiniela/api";
import { expect, onTestFinished, test, vi } from "vitest";
import { relayStream } from "./event-streams";
import { limitIdlers } from "./limit-idlers";

async function serve(handle) {
  const server = createServer(handle).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return { server, port: server.address().port };
}

async function openStream() {
  const source = new PassThrough();
  const { port } = await serve((_, response) =>
    relayStream({ status: 200, headers: {}, events: source }, response),
  );
  source.write("event:first\n\n");
  const [reader] = await once(get({ port, host: "127.0.0.1" }), "response");
  return { source, reader };
}

test("a heartbeat comes between events, never inside one", async () => {
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => void vi.useRealTimers());
  const { source, reader } = await openStream();
  for (const part of ["event:second", "\n", "\n"]) {
    source.write(part);
    await nextTurn();
    vi.advanceTimersByTime(HEARTBEAT_MS);
  }
  source.end();
  expect(await text(reader)).toBe(`event:first\n\nevent:second\n\nevent:${HEARTBEAT_TOPIC}\ndata:{}\n\n`);
});

test("a reader that has stalled is cut off, and never makes the server wait", async () => {
  const { source, reader } = await openStream();
  reader.on("error", () => undefined);
  for (let count = 0; count < 2000 && !source.destroyed; count++) {
    expect(source.writableLength).toBe(0);
    source.write(Buffer.alloc(64 * 1024));
    await nextTurn();
  }
  expect(source.destroyed).toBe(true);
});

test("connections that trickle make way for new ones, and one that waits for its answer stays", async () => {
  const waiting = [];
  const { server, port } = await serve((request, response) =>
    request.resume().on("end", () => waiting.push(response)),
  );
  limitIdlers(server, 2);
  async function send(body) {
    const socket = connect(port, "127.0.0.1");
    socket.write(`POST / HTTP/1.1\r\nHost: pool\r\nConnection: close\r\nContent-Length: 2\r\n\r\n${body}`);
    await once(server, "request");
    await nextTurn();
    return { reply: text(socket) };
  }
  const sent = [await send("{}"), await send("{"), await send("{"), await send("{"), await send("{}")];
  for (const response of waiting) response.end();
  const replies = await Promise.all([0, 1, 2, 4].map((index) => sent[index].reply));
  expect(replies.map((reply) => reply.slice(9, 12))).toEqual(["200", "", "", "200"]);
});
