import type { Language } from "@quiniela/domain";
import type { Attempts, Delivered, FeedSource, FeedStatus } from "@quiniela/feed";
import { execute, selectJson } from "../platform/sql";
import { findSeason } from "../stored/seasons";

export interface StoredFeed extends Pick<FeedStatus, "syncedAt" | "failure" | "reading"> {
  readonly seasonId: string;
  readonly source: FeedSource;
  /** Of the names that it gives to new jornadas. */
  readonly language: Language;
  readonly attempts: Attempts;
  readonly delivered: Delivered;
}

const STORE = `
  INSERT INTO feed (id, state) VALUES ('footballdataorg', {:state})
  ON CONFLICT (id) DO UPDATE SET state = excluded.state`;

/** What the current season follows. A new season follows nothing until an admin says what. */
export function findFeed(app: App): StoredFeed | undefined {
  const seasonId = findSeason(app).season.id;
  return selectJson(app, "SELECT state FROM feed WHERE state ->> 'seasonId' = {:seasonId}", { seasonId });
}

export function storeFeed(app: App, feed: StoredFeed): void {
  execute(app, STORE, { state: JSON.stringify(feed) });
}
