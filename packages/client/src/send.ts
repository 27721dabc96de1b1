import type { CallOptions } from "@quiniela/remote-contract";
import type PocketBase from "pocketbase";
import { retryAfterOf, toCallError } from "./call-error";

/** On a phone with no signal a request may hang for minutes. Past this it counts as offline. */
const TIMEOUT_MS = 30_000;

export interface SendOptions extends CallOptions {
  readonly abort?: AbortController;
  readonly keepalive?: boolean;
  readonly headers?: Readonly<Record<string, string>>;
}

export type Call = <Reply>(path: string, options?: SendOptions) => Promise<Reply>;

export function isRead(path: string, { method = "GET" }: SendOptions = {}): boolean {
  return method === "GET" || path === "/api/quiniela/sync";
}

export async function send<Reply>(pb: PocketBase, path: string, options: SendOptions = {}): Promise<Reply> {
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
        const response = await fetch(url, { ...init, signal: abort.signal });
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
