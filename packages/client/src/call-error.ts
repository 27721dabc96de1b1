import { isObject, type RefusalParams } from "@quiniela/domain";
import type { CallFailure } from "@quiniela/remote-contract";
import { ClientResponseError } from "pocketbase";

const CODE_BY_STATUS: Readonly<Record<number, string>> = {
  0: "offline",
  401: "unauthenticated",
  403: "forbidden",
  404: "not_found",
  413: "too_large",
  429: "rate_limited",
  // What a proxy answers while the server behind it is down.
  502: "offline",
  504: "offline",
};

export class CallError extends Error implements CallFailure {
  override readonly name = "CallError";

  constructor(
    readonly code: string,
    readonly params: RefusalParams = {},
    /** How long a busy server asked to be left alone. */
    readonly retryAfterMs?: number,
  ) {
    super(code);
  }
}

/** The wait that a 429 or a 503 asks for, and up to half as much again, so that a crowd does not return as one. */
export function retryAfterOf({ status, headers }: Response): number | undefined {
  const seconds = Number(headers.get("Retry-After"));
  return (status === 429 || status === 503) && seconds > 0
    ? seconds * (1000 + Math.random() * 500)
    : undefined;
}

/** Gives an SDK error its one code: the pool's own reason, else PocketBase's for a field, else the status's. */
export function toCallError(error: unknown, retryAfterMs?: number): unknown {
  if (!(error instanceof ClientResponseError)) return error;
  const { status, response } = error;
  const problems = isObject(response.data) ? response.data : {};
  const field = "reason" in problems ? "reason" : Object.keys(problems)[0];
  const problem = field && problems[field];
  if (field && isObject(problem) && typeof problem.code === "string") {
    const params = problem.params as RefusalParams | undefined;
    return new CallError(problem.code, field === "reason" ? params : { ...params, field }, retryAfterMs);
  }
  return new CallError(
    CODE_BY_STATUS[status] ?? (status >= 500 ? "server_fault" : "refused"),
    {},
    retryAfterMs,
  );
}
