import type { RefusalParams } from "@quiniela/domain";

export interface CallOptions {
  readonly method?: "GET" | "POST" | "PATCH" | "PUT" | "DELETE";
  readonly query?: Readonly<Record<string, string | number | boolean>>;
  /** Sent as JSON. */
  readonly body?: object;
}

/** Why a call failed. */
export interface CallFailure {
  /**
   * One of the server's refusal codes, one of PocketBase's `validation_…` codes, or else
   * `offline`, `server_fault`, `rate_limited`, `too_large` or `refused`. An `offline` write that may have
   * reached the server has the parameter `outcome: "unknown"`, and making the same call again is safe.
   */
  readonly code: string;
  readonly params: RefusalParams;
}

/** The pool's server, as the signed-in member. A remote builds its own commands on it. */
export interface Server {
  /** Resolves to the JSON reply, or rejects with an error that is also a `CallFailure`. */
  readonly call: <Reply>(path: string, options?: CallOptions) => Promise<Reply>;
  /**
   * Listens to a realtime topic, such as `log/*`, until the returned function is called. No event is replayed,
   * so `PB_CONNECT` tells when to fetch what may have been missed.
   */
  readonly follow: <Message>(topic: string, onMessage: (message: Message) => void) => () => void;
}
