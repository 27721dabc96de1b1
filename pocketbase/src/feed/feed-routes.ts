import { type Account, Refusal } from "@quiniela/domain";
import { type FeedStatus, parseFeedRequest } from "@quiniela/feed";
import { readBody } from "../platform/read-body";
import { replyJson } from "../platform/reply";
import { findSeason } from "../stored/seasons";
import { findFeed, type StoredFeed, storeFeed } from "./stored-feed";
import { forgetToken, readToken, storeToken } from "./stored-token";
import { holdingFeed, nextSyncOf, secondsToWait, syncFeed } from "./sync-feed";

export function getFeed(event: RequestEvent): void {
  replyJson(event, statusOf(event.app));
}

/** Makes the current season follow a competition, and syncs at once if the limit allows. */
export function postFeed(event: RequestEvent, admin: Account): void {
  const { app } = event;
  const { token: given, ...source } = parseFeedRequest(readBody(event));
  holdingFeed(app, () => {
    const [last, lastToken] = [findFeed(app), readToken()];
    const token = given ?? lastToken;
    if (!token) throw new Refusal("invalid_token", { field: "token" });

    const isSameSource = last?.source.competition === source.competition && last.source.year === source.year;
    const pausedUntil = token === lastToken ? (last?.attempts.pausedUntil ?? 0) : 0;
    const feed: StoredFeed = {
      ...(isSameSource
        ? last
        : { seasonId: findSeason(app).season.id, source, language: admin.language, delivered: {} }),
      failure: undefined,
      attempts: { lastAt: 0, failures: 0, pausedUntil },
    };
    storeToken(token);
    storeFeed(app, feed);
    if (secondsToWait(app, feed, token) <= 0) syncFeed(app, feed, token);
  });
  getFeed(event);
}

export function postFeedSync(event: RequestEvent): void {
  const { app } = event;
  holdingFeed(app, () => {
    const [feed, token] = [findFeed(app), readToken()];
    if (!feed || !token) throw new Refusal("not_found");
    const seconds = secondsToWait(app, feed, token);
    if (seconds > 0) throw new Refusal("sync_too_soon", { seconds });
    syncFeed(app, feed, token);
  });
  getFeed(event);
}

/** Forgets the token. What was delivered is kept, so that a later token undoes no admin's work. */
export function deleteFeed(event: RequestEvent): void {
  holdingFeed(event.app, forgetToken);
  getFeed(event);
}

function statusOf(app: App): FeedStatus {
  const hasToken = readToken() !== "";
  const feed = hasToken && findFeed(app);
  if (!feed) return { hasToken };
  const { source, syncedAt, failure, reading } = feed;
  const nextAt = new Date(Math.max(Date.now(), nextSyncOf(app, feed))).toISOString();
  return { hasToken, source, syncedAt, nextAt, failure, reading };
}
