import { Refusal } from "@quiniela/domain";
import { type FeedFailure, nextSync } from "@quiniela/feed";
import type { Reading } from "@quiniela/importers/portable";
import { oneAtATime } from "../platform/shared-cache";
import { inTransaction } from "../platform/transaction";
import { jornadasIn } from "../stored/jornadas";
import { findSeason, findWritableSeason } from "../stored/seasons";
import { applyFeed } from "./apply-feed";
import { askProvider } from "./ask-provider";
import { allowedFrom, countRequest } from "./request-allowance";
import { findFeed, type StoredFeed, storeFeed } from "./stored-feed";
import { readToken } from "./stored-token";

/** The cron ticks on the minute, a moment before the last sync is a whole minute old. */
const TICK_SLACK = 10_000;

/** Keeps the cron and the admins from using the feed at once. */
export function holdingFeed<T>(app: App, work: () => T): T {
  return oneAtATime(app, "feed", work);
}

/** The cron's job. With no token it reads one file and stops. */
export function syncFeedIfDue(app: App): void {
  holdingFeed(app, () => {
    const token = readToken();
    const feed = token && findFeed(app);
    if (!feed || secondsToWait(app, feed, token) > 0) return;
    if (nextSyncOf(app, feed) <= Date.now() + TICK_SLACK) syncFeed(app, feed, token);
  });
}

export function nextSyncOf(app: App, feed: StoredFeed): number {
  return nextSync(feed.attempts, jornadasIn(app, feed.seasonId));
}

/** How long until the provider's limit allows another request. */
export function secondsToWait(app: App, feed: StoredFeed, token: string): number {
  return Math.ceil((Math.max(feed.attempts.pausedUntil, allowedFrom(app, token)) - Date.now()) / 1000);
}

/** Asks the provider, outside any transaction, and stores all that it brings or none. */
export function syncFeed(app: App, feed: StoredFeed, token: string): void {
  const lastAt = Date.now();
  countRequest(app, token);
  const { minutes } = findSeason(app, feed.seasonId).season;
  const answer = askProvider(token, feed.source, { minutes, language: feed.language });
  const attempts = { lastAt, failures: 0, pausedUntil: Date.now() + answer.pause * 1000 };

  const failure =
    "error" in answer
      ? { code: answer.error, params: {} }
      : store(app, { ...feed, attempts }, answer.reading);
  if (failure) {
    storeFeed(app, { ...feed, failure, attempts: { ...attempts, failures: feed.attempts.failures + 1 } });
  }
}

function store(app: App, feed: StoredFeed, reading: Reading): FeedFailure | undefined {
  try {
    inTransaction(app, (tx) => {
      const delivered = applyFeed(tx, findWritableSeason(tx, feed.seasonId), reading, feed.delivered);
      storeFeed(tx, { ...feed, delivered, reading, failure: undefined, syncedAt: new Date().toISOString() });
    });
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return { code: error.code, params: error.params };
    console.error(`A sync with football-data.org failed: ${String(error)}`);
    return { code: "server_fault", params: {} };
  }
}
