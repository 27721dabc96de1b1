import { behindDoor } from "@quiniela/test-rig";
import { onTestFinished, vi } from "vitest";

/** Files for a test's own copy of the server, in which a request with `?gate`, or a save with `gate` in its body, stops until it is let go. */
export const GATE = {
  "server/hooks/gate.pb.js": `routerUse((event) => {
  const store = event.app.store();
  const { url } = event.request;
  if (url.path === "/api/quiniela/standings") store.setFunc("test.tables", (count) => count + 1);
  const saves = url.path === "/door/saves" ? toString(event.request.body) : "";
  if (saves) event.request.body.reread();
  if (url.query().has("gate") || saves.includes('"gate')) {
    store.setFunc("test.stopped", (count) => count + 1);
    while (store.get("test.isShut")) sleep(20);
    store.setFunc("test.stopped", (count) => count - 1);
  }
  return event.next();
});
routerAdd("POST", "/test/gate/{action}", (event) => {
  const store = event.app.store();
  const action = event.request.pathValue("action");
  if (action !== "look") store.set("test.isShut", action === "shut");
  event.json(200, { stopped: store.get("test.stopped") ?? 0, tables: store.get("test.tables") ?? 0 });
});`,
};

async function tellGate(url, action) {
  return (await fetch(`${url}/test/gate/${action}`, { method: "POST" })).json();
}

/** How many times the server has been asked for standings. */
export const tablesAsked = async (rig) => (await tellGate(rig.url, "look")).tables;

/** Shuts the gate, until `open` or the end of the test. */
export async function shutGate(rig) {
  const url = await behindDoor(rig.dataFolder);
  const stopped = async () => (await tellGate(url, "look")).stopped;
  let opening;
  const open = () => (opening ??= tellGate(url, "open"));
  await tellGate(url, "shut");
  onTestFinished(open);
  return {
    url,
    open,
    stopped,
    untilStopped: (count) => vi.waitUntil(async () => (await stopped()) >= count, { timeout: 10_000 }),
  };
}
