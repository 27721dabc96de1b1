import type { CallOptions, Host } from "@quiniela/remote-contract";
import { failureOf } from "@quiniela/ui";

/** Sends a change, and resolves once the pool's stores show it. */
export async function write(host: Host, path: string, options: CallOptions): Promise<void> {
  try {
    await host.server.call(path, options);
  } catch (error) {
    if (isStale(error)) await catchUp(host);
    throw error;
  }
  await catchUp(host);
}

/** Whether a write was refused because someone else had changed its subject first. */
export function isStale(error: unknown): boolean {
  return failureOf(error).code === "stale_revision";
}

function catchUp({ pool }: Host): Promise<void> {
  // A stored change must not be reported as failed. The pool catches up by itself when it reconnects.
  return pool.refresh().catch(() => undefined);
}
