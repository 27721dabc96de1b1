import type { CallOptions } from "@quiniela/remote-contract";
import type PocketBase from "pocketbase";
import { toCallError } from "./call-error";

/** On a phone with no signal a request may hang for minutes. Past this it counts as offline. */
const TIMEOUT_MS = 30_000;

export async function send<Reply>(pb: PocketBase, path: string, options: CallOptions = {}): Promise<Reply> {
  try {
    return await pb.send<Reply>(path, {
      ...options,
      requestKey: null,
      // A page cannot empty the browser's cache, and signing out must leave nothing of the pool behind.
      cache: "no-store",
      fetch: (url, init) => fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT_MS) }),
    });
  } catch (error) {
    throw toCallError(error);
  }
}
