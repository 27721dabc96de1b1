import { followAnnouncements } from "./follow-announcements";
import { type LiveTable, liveTable } from "./live-table";
import type { WidgetState } from "./widget-view";

type Watcher = (state: WidgetState) => void;

/** Tells a watcher a season's state, now and at each change, until the returned function is called. */
export type WatchTable = (season: string, watcher: Watcher) => () => void;

/** However many widgets a page has, they share one connection, and one request for each season. */
export function poolTables(poolUrl: URL): WatchTable {
  const seasons = new Map<string, { table: LiveTable; watchers: Set<Watcher> }>();
  let unfollow: (() => void) | undefined;

  function open(season: string) {
    const watchers = new Set<Watcher>();
    const table = liveTable(poolUrl, season, () => {
      for (const watcher of watchers) watcher(table.state());
    });
    return { table, watchers };
  }

  function refreshAll(announcement?: string): void {
    for (const { table } of seasons.values()) table.refresh(announcement);
  }

  return (season, watcher) => {
    if (seasons.size === 0) unfollow = followAnnouncements(poolUrl, refreshAll);
    const { table, watchers } = seasons.get(season) ?? open(season);
    seasons.set(season, { table, watchers });
    watchers.add(watcher);
    watcher(table.state());

    return () => {
      watchers.delete(watcher);
      if (watchers.size > 0) return;
      table.stop();
      seasons.delete(season);
      if (seasons.size === 0) unfollow?.();
    };
  };
}
