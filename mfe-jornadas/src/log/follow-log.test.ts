import { expect, test, vi } from "vitest";
import { followLog, PAGE_SIZE } from "./follow-log";

function watch(length) {
  const stored = [];
  const followers = {};
  let log;
  function append() {
    const record = { id: `entry${stored.length}`, at: "2026-10-20 19:00:00.000Z" };
    stored.unshift(record);
    return () => followers["log/*"]({ record });
  }
  for (let count = 0; count < length; count++) append();
  const server = {
    call: async (_path, { query: { page, perPage } }) => ({
      items: stored.slice((page - 1) * perPage, page * perPage),
      totalPages: Math.ceil(stored.length / perPage),
    }),
    follow(topic, onMessage) {
      followers[topic] = onMessage;
      return () => undefined;
    },
  };
  followLog(server, (next) => {
    log = next.value;
  });
  return { stored, append, shown: () => log, reconnect: followers.PB_CONNECT };
}

const ids = (entries) => entries.map(({ id }) => id);

test("paging while entries arrive, early or late, shows each once and newest first", async () => {
  const { stored, append, shown } = watch(2 * PAGE_SIZE + 5);
  append()();
  await vi.waitUntil(shown);
  expect(ids(shown().entries)).toEqual(ids(stored.slice(0, PAGE_SIZE + 1)));

  while (shown().fetchOlder) {
    append()();
    const announceLate = append();
    await shown().fetchOlder();
    announceLate();
  }
  expect(ids(shown().entries)).toEqual(ids(stored));
});

test("entries that were written while the stream was down appear when it returns", async () => {
  const { stored, append, shown, reconnect } = watch(3);
  await vi.waitUntil(shown);
  append();
  append()();
  reconnect();
  await vi.waitFor(() => expect(ids(shown().entries)).toEqual(ids(stored)));
});
