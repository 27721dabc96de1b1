import { type LogEntry, logEntryFromRecord } from "@quiniela/api";
import type { Loadable, Server } from "@quiniela/remote-contract";

export const PAGE_SIZE = 30;

export interface Log {
  /** Newest first. */
  readonly entries: readonly LogEntry[];
  /** Adds the page before the oldest entry. It is missing once the log's first entry is shown. */
  readonly fetchOlder?: () => Promise<void>;
}

/** Reports the latest page of the log, and again with each new entry, until the returned function is called. */
export function followLog(server: Server, report: (log: Loadable<Log>) => void): () => void {
  let entries: readonly LogEntry[] = [];
  let hasOlder: boolean | undefined;
  let isFollowing = true;
  const isHeld = (entry: LogEntry) => entries.some(({ id }) => id === entry.id);

  function show(records: readonly LogEntry[]): void {
    entries = [...new Map(records.map((record) => [record.id, logEntryFromRecord(record)])).values()];
    if (!isFollowing || hasOlder === undefined) return;
    report({
      status: "ready",
      value: { entries, ...(hasOlder && { fetchOlder: () => fetchPage(nextPage()) }) },
    });
  }

  // New entries push the pages along, so the next one may repeat some but never skips any.
  function nextPage(): number {
    return Math.floor(entries.length / PAGE_SIZE) + 1;
  }

  function ask(page: number): Promise<{ items: LogEntry[]; totalPages: number }> {
    return server.call("/api/collections/log/records", {
      query: { page, perPage: PAGE_SIZE, sort: "-@rowid" },
    });
  }

  async function fetchPage(page: number): Promise<void> {
    const { items, totalPages } = await ask(page);
    hasOlder = page < totalPages;
    const fetched = new Set(items.map(({ id }) => id));
    show([...entries.filter(({ id }) => !fetched.has(id)), ...items]);
  }

  async function startOverIfBehind(): Promise<void> {
    const { items } = await ask(1);
    if (items.every(isHeld)) return;
    [entries, hasOlder] = [[], undefined];
    start();
  }

  function start(): void {
    fetchPage(1).catch((error: unknown) => isFollowing && report({ status: "failed", error, retry }));
  }

  function retry(): void {
    report({ status: "loading" });
    start();
  }

  const unfollows = [
    server.follow<{ record: LogEntry }>(
      "log/*",
      ({ record }) => isHeld(record) || show([record, ...entries]),
    ),
    // If this fails the stream is down too, and its return asks again.
    server.follow("PB_CONNECT", () => void startOverIfBehind().catch(() => undefined)),
  ];
  start();
  return () => {
    isFollowing = false;
    for (const unfollow of unfollows) unfollow();
  };
}
