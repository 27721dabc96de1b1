// What the server and the `quiniela` command, which fetches from other services for it, agree on.

/** For one request. The 189 matches of a Champions League take 0.4 MB at football-data.org. */
export const OUTSIDE_LIMITS = { seconds: 10, bytes: 5_242_880 } as const;

export type OutsideFailure = "unreachable" | "too_large";

/** What the server posts to the courier: a GET to make. */
export interface Errand {
  readonly url: string;
  readonly headers: Record<string, string>;
}

/** The head of the service's reply, with its headers' names in lower case, or why there is none. */
export type ErrandReport =
  | { readonly status: number; readonly headers: Readonly<Partial<Record<string, string>>> }
  | { readonly failure: OutsideFailure };

/** Holds the `ErrandReport` as JSON, so that the body is the service's own. It is spelt as Go spells it. */
export const COURIER_HEADER = "Errand-Report";
