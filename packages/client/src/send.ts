import type { CallOptions } from "@quiniela/remote-contract";
import { retryAfterOf, toCallError } from "./call-error";
import { SYNC_PATH, TIMEOUT_MS, takeEarlySync } from "./early-sync";
import type { Sdk } from "./sdk";

export interface SendOptions extends CallOptions {
  readonly abort?: AbortController;
  readonly keepalive?: boolean;
  readonly headers?: Readonly<Record<string, string>>;
}

export type Call = <Reply>(path: string, options?: SendOptions) => Promise<Reply>;

export function isRead(path: string, { method = "GET" }: SendOptions = {}): boolean {
  return method === "GET" || path === SYNC_PATH;
}

export async function send<Reply>(pb: Sdk, path: string, options: SendOptions = {}): Promise<Reply> {
  const { abort = new AbortController(), ...request } = options;
  const timer = setTimeout(() => abort.abort(), TIMEOUT_MS);
  let retryAfterMs: number | undefined;
  try {
    return await pb.send<Reply>(path, {
      ...request,
      requestKey: null,
      // A page cannot empty the browser's cache, and signing out must leave nothing of the pool behind.
      cache: "no-store",
      async fetch(url, init) {
        const early = takeEarlySync(path, pb.authStore.token);
        const response = await (early ?? fetch(url, { ...init, signal: abort.signal }));
        retryAfterMs = retryAfterOf(response);
        return response;
      },
    });
  } catch (error) {
    throw toCallError(error, retryAfterMs);
  } finally {
    clearTimeout(timer);
  }
}
