import { PASSWORD } from "@quiniela/test-rig";
import { onTestFinished, vi } from "vitest";
import { connect } from "../src";
import { createStorage } from "./storage";

const streams = new Set();
const realFetch = fetch;

vi.stubGlobal("fetch", (url, init) => {
  if (init?.headers?.Accept !== "text/event-stream") return realFetch(url, init);
  const cut = new AbortController();
  streams.add(cut);
  init.signal.addEventListener("abort", () => streams.delete(cut));
  return realFetch(url, { ...init, signal: AbortSignal.any([init.signal, cut.signal]) });
});

/** Cuts one device's stream, as a network would. */
export function dropStream(choose) {
  choose([...streams])?.abort();
}

/** The real client, signed in as a member and asking for all that a screen could show. */
export async function openDevice(url, email, jornadaIds) {
  const connection = connect(url, { drafts: createStorage() });
  await connection.signIn({ email, password: PASSWORD });
  const device = await connection.openReplica();
  onTestFinished(device.close);
  device.replica.requestSheets(jornadaIds);
  return device;
}
