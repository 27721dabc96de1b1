import { type Instant, Refusal, type RefusalParams } from "@quiniela/domain";
import type { Reading } from "@quiniela/importers/portable";

/** Which matches to follow at football-data.org. */
export interface FeedSource {
  /** The provider's code, such as `CL`. */
  readonly competition: string;
  /** The year in which its season starts. */
  readonly year: number;
}

/** The body of `POST /api/quiniela/feed`. With no `token`, the stored one stays. */
export interface FeedRequest extends FeedSource {
  readonly token?: string;
}

/** What the provider did wrong, or says that the pool did. */
export type FeedErrorCode =
  | "feed_bad_token"
  | "feed_not_in_plan"
  | "feed_unknown_source"
  | "feed_no_matches"
  | "feed_rate_limited"
  | "feed_provider_fault"
  | "feed_unreachable"
  | "feed_redirected"
  | "feed_too_large"
  | "feed_unreadable";

/** Why a sync failed: a `FeedErrorCode`, or the refusal that its import met. It holds none of the provider's words. */
export interface FeedFailure {
  readonly code: string;
  readonly params: RefusalParams;
}

/** The reply of every route below `/api/quiniela/feed`. All but `hasToken` is about the current season. */
export interface FeedStatus {
  readonly hasToken: boolean;
  /** Missing while the season follows nothing. */
  readonly source?: FeedSource;
  readonly syncedAt?: Instant;
  readonly nextAt?: Instant;
  /** Set if the last attempt failed. */
  readonly failure?: FeedFailure;
  /** What the provider last sent, from which a client works out what waits for an admin. */
  readonly reading?: Reading;
}

/** Checks a request. No refusal repeats what was typed, since a token can be pasted in any field. */
export function parseFeedRequest({ token = "", competition, year }: Record<string, unknown>): FeedRequest {
  const secret = typeof token === "string" ? token.trim() : undefined;
  if (secret === undefined || !/^[!-~]{0,200}$/.test(secret))
    throw new Refusal("invalid_token", { field: "token" });
  const code = typeof competition === "string" ? competition.trim().toUpperCase() : "";
  if (!/^[A-Z\d]{2,6}$/.test(code)) throw new Refusal("invalid_competition", { field: "competition" });
  if (typeof year !== "number" || !/^(?:19|20)\d\d$/.test(String(year))) {
    throw new Refusal("invalid_year", { field: "year" });
  }
  return { token: secret || undefined, competition: code, year };
}
