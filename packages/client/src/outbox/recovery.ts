import { PASSING_FAILURES } from "@quiniela/api";
import { CallError } from "../call-error";
import { type Draft, subjectOf } from "./draft";

/** With a lock this near, nothing waits to be gathered, and even a server that asked for longer is tried. */
export const LAST_MOMENT_MS = 2000;
const RETRY_MS = 5000;
const SHORTEST_RETRY_MS = 500;

export interface Recovery {
  /** The drafts that the server will not take, without which the rest can go. */
  readonly culprits: readonly Draft[];
  readonly waitMs: number;
  /** The server has asked for that wait, so new choices keep to it too. */
  readonly isBusy?: boolean;
}

/** What to do about a save that failed, with `leftMs` to go until its first lock. */
export function recoveryFrom(failure: unknown, sent: readonly Draft[], leftMs: number): Recovery {
  const { code, params, retryAfterMs } = failure instanceof CallError ? failure : new CallError("offline");
  if (retryAfterMs) {
    const waitMs =
      retryAfterMs < leftMs ? retryAfterMs : Math.max(SHORTEST_RETRY_MS, leftMs - LAST_MOMENT_MS);
    return { culprits: [], waitMs, isBusy: true };
  }
  if (PASSING_FAILURES.includes(code)) {
    const waitMs = Math.min(RETRY_MS * (0.5 + Math.random()), Math.max(SHORTEST_RETRY_MS, leftMs / 3));
    return { culprits: [], waitMs };
  }
  const about = (subject: unknown) => sent.find(({ choice }) => subjectOf(choice) === subject);
  const culprit = about(params.matchId) ?? (/^joker|^match_locked/.test(code) ? about("joker") : undefined);
  return { culprits: culprit ? [culprit] : sent, waitMs: 0 };
}
