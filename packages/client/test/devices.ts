import { PASSWORD } from "@quiniela/test-pool";
import { EventSource } from "eventsource";
import { onTestFinished, vi } from "vitest";
import { connect } from "../src";

const streams = new Set();

vi.stubGlobal(
  "EventSource",
  class extends EventSource {
    constructor(url) {
      super(url);
      streams.add(this);
    }
    close() {
      streams.delete(this);
      super.close();
    }
  },
);

/** Cuts one device's stream, as a network would. */
export function dropStream(choose) {
  const stream = choose([...streams]);
  stream?.close();
  stream?.dispatchEvent(new Event("error"));
}

/** The real client, signed in as a member and asking for all that a screen could show. */
export async function openDevice(url, email, jornadaIds) {
  const connection = connect(url);
  await connection.signIn({ email, password: PASSWORD });
  const device = await connection.openPool();
  onTestFinished(device.close);
  device.pool.requestSheets(jornadaIds);
  return device;
}
