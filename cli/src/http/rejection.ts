/** An answer that the door gives by itself, to a request that the server never sees. */
export class Rejection {
  constructor(
    readonly status: number,
    readonly message: string,
    /** In seconds. */
    readonly retryAfter?: number,
    readonly data: object = {},
  ) {}
}

export const BUSY = new Rejection(503, "The server is busy.", 2);

export const TOO_LARGE = new Rejection(413, "Request entity too large.");

export const NOT_FOUND = withReason("not_found", 404, "Not found.");

export const RESTORING = withReason("restoring", 503, "The pool is being restored from a backup.", 2);

export const DISK_FULL = withReason("disk_full", 507, "The server's disk is full.");

export const KEY_TOO_LONG = withReason("idempotency_key_too_long", 400, "The Idempotency-Key is too long.");

export const KEY_REUSED = withReason(
  "idempotency_key_reused",
  422,
  "The Idempotency-Key is another request's.",
);

export const ALREADY_DONE = withReason("already_done", 409, "It was done, but its reply was not kept.");

function withReason(code: string, status: number, message: string, retryAfter?: number): Rejection {
  return new Rejection(status, message, retryAfter, { reason: { code, message, params: {} } });
}
