import { expect, test } from "vitest";
import { readEvents } from "./read-events";

test("events are read whole, wherever the network cuts them", async () => {
  const record = { name: "Atlètic\u2028event:x" };
  const text = `id:1\nevent:jornadas/*\ndata:${JSON.stringify(record)}\n\n: a proxy's\n\nevent:beat\ndata:{}\n\nevent:cut`;
  const bytes = [...new TextEncoder().encode(text)].map((byte) => Uint8Array.of(byte));
  const events = [];
  await readEvents(ReadableStream.from(bytes), (event) => events.push(event));
  expect(events).toEqual([
    { topic: "jornadas/*", data: record },
    { topic: "beat", data: {} },
  ]);
});
