import { setTimeout as pause } from "node:timers/promises";
import { PASSWORD } from "@quiniela/test-rig";
import { onTestFinished, vi } from "vitest";
import { connect } from "../src";
import { createReplicaStorage, createStorage } from "./storage";

const realFetch = fetch;
const networks = [];

// Each phone calls the pool under a path of its own, which tells whose network a request must cross.
vi.stubGlobal("fetch", (url, init) => {
  const [prefix, index] = /\/phone-(\d+)/.exec(url) ?? [];
  return prefix ? networks[index](url.replace(prefix, ""), init) : realFetch(url, init);
});

/** Stops the phones' clock, so that no pause of the machine's puts one behind. The function returned moves it on to now. */
export function stopClock() {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
  return () => pause(2).then(() => vi.setSystemTime(vi.getRealSystemTime()));
}

/**
 * The real client on a device that outlasts a reload, behind a network that the test controls. Its `signal` is
 * `good`, `none`, `deaf` (saves arrive and nothing comes back) or `slow` (saves stay in `inTheAir`).
 */
export async function openPhone(rig, member, deliver = (_body, send) => send()) {
  const storage = createStorage();
  let streams = new AbortController();
  let signal = "good";

  async function cross(url, init) {
    if (/\/(predictions|answer)$/.test(url) && signal !== "none") {
      const arrive = () =>
        deliver(JSON.parse(init.body), () => realFetch(url, { ...init, signal: null }), phone);
      if (signal === "good") return arrive();
      if (signal === "slow") phone.inTheAir.push(arrive);
      else await arrive();
    } else if (signal === "good") {
      const response = await realFetch(url, {
        ...init,
        signal: AbortSignal.any([init.signal, streams.signal]),
      });
      // A busy test machine must not put the phone's reckoning of the time behind.
      const isSync = url.endsWith("/sync") && response.ok;
      return isSync ? Response.json({ ...(await response.json()), now: Date.now() }) : response;
    }
    throw new TypeError("No connection.");
  }

  const url = `${rig.url}/phone-${networks.push(cross) - 1}`;
  const connection = connect(url, { drafts: storage, replica: createReplicaStorage() });
  await connection.signIn({ email: member.authStore.record.email, password: PASSWORD });

  const phone = {
    ...(await connection.openReplica()),
    storage,
    inTheAir: [],
    signal: () => signal,
    setSignal(next) {
      signal = next;
      if (next === "good") return phone.wake();
      streams.abort();
      streams = new AbortController();
    },
    async reload(meanwhile) {
      phone.close();
      await pause(2);
      await meanwhile?.();
      Object.assign(phone, await connection.openReplica());
    },
    /** Resolves once it has heard and sent all that it can. */
    async settle() {
      await phone.outbox.flush();
      await phone.replica.refresh();
      await phone.outbox.flush();
      await phone.outbox.flush();
    },
  };
  onTestFinished(() => phone.close());
  return phone;
}
