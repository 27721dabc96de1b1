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

export const NOT_FOUND = new Rejection(404, "Not found.", undefined, {
  reason: { code: "not_found", message: "Not found.", params: {} },
});
