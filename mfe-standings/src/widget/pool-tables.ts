import { followAnnouncements } from "./follow-announcements";
import { type LiveTable, liveTable } from "./live-table";
import type { WidgetState } from "./widget-view";

type Watcher = (state: WidgetState) => void;

/** Tells a watcher the state of the table that a query asks for, now and at each change, until the returned function is called. */
export type WatchTable = (query: string, watcher: Watcher) => () => void;

/** However many widgets a page has, they share one connection, and one request for each table. */
export function poolTables(poolUrl: URL): WatchTable {
  const tables = new Map<string, { table: LiveTable; watchers: Set<Watcher> }>();
  let unfollow: (() => void) | undefined;

  function open(query: string) {
    const watchers = new Set<Watcher>();
    const table = liveTable(poolUrl, query, () => {
      for (const watcher of watchers) watcher(table.state());
    });
    return { table, watchers };
  }

  function refreshAll(announcement?: string): void {
    for (const { table } of tables.values()) table.refresh(announcement);
  }

  return (query, watcher) => {
    if (tables.size === 0) unfollow = followAnnouncements(poolUrl, refreshAll);
    const { table, watchers } = tables.get(query) ?? open(query);
    tables.set(query, { table, watchers });
    watchers.add(watcher);
    watcher(table.state());

    return () => {
      watchers.delete(watcher);
      if (watchers.size > 0) return;
      table.stop();
      tables.delete(query);
      if (tables.size === 0) unfollow?.();
    };
  };
}
