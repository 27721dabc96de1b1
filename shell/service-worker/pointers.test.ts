import { afterEach, expect, test, vi } from "vitest";

const HOME = "https://pool.test/";

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** Opens `address` on a device that keeps the page "old" for `HOME`. The network answers `fresh` after `afterMs`. */
async function open(address, fresh, afterMs) {
  const stored = new Map([[HOME, "old"]]);
  const told = [];
  const match = async (key) =>
    stored.has(key)
      ? Object.defineProperty(new Response(stored.get(key)), "url", { value: HOME })
      : undefined;
  const put = async (key, response) => stored.set(key, await response.text());
  vi.stubGlobal("location", { href: HOME });
  vi.stubGlobal("caches", { open: async () => ({ match, put, delete: (key) => stored.delete(key) }) });
  vi.stubGlobal("self", { clients: { get: async () => ({ postMessage: (text) => told.push(text) }) } });
  vi.stubGlobal("fetch", () => new Promise((resolve) => setTimeout(resolve, afterMs, new Response(fresh))));
  const { servePage } = await import("./pointers");
  vi.useFakeTimers({ toFake: ["setTimeout"] });

  const work = [];
  const served = servePage({ request: { url: address }, waitUntil: (promise) => work.push(promise) });
  await vi.advanceTimersByTimeAsync(afterMs);
  await Promise.all(work);
  return { page: await (await served).text(), told, isFlagged: stored.has(`${HOME}?outdated`) };
}

test.each([
  ["is left alone while it is current", HOME, "old", 100, { page: "old", told: [], isFlagged: false }],
  [
    "is reloaded if another comes soon",
    HOME,
    "new",
    100,
    { page: "old", told: ["outdated"], isFlagged: true },
  ],
  [
    "stays for this visit if another comes late",
    HOME,
    "new",
    800,
    { page: "old", told: [], isFlagged: true },
  ],
  ["does not open a link, which a reload would spend", `${HOME}#t`, "new", 100, { page: "new", told: [] }],
])("the kept page %s", async (_title, address, fresh, afterMs, expected) => {
  expect(await open(address, fresh, afterMs)).toMatchObject(expected);
});
