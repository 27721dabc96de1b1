import type { CallOptions, Host } from "@quiniela/remote-contract";
import { failureOf } from "@quiniela/ui";

/** Sends a change, and resolves once the pool's stores show it. */
export async function write<Reply = void>(host: Host, path: string, options: CallOptions): Promise<Reply> {
  const reply = await host.server.call<Reply>(path, options).catch(async (error: unknown) => {
    if (isStale(error) || failureOf(error).code === "already_done") await host.pool.refresh();
    throw error;
  });
  await host.pool.refresh();
  return reply;
}

/** Whether a write was refused because someone else had changed its subject first. */
export function isStale(error: unknown): boolean {
  return failureOf(error).code === "stale_revision";
}
