import type { LinkHolder } from "@quiniela/api";
import { type Connection, newKey } from "@quiniela/client";
import { navigate } from "wouter/use-browser-location";
import { HOME } from "../pages";
import { endPush } from "../push/subscription";

const ATTEMPT = "quiniela.attempt";

export type Entry = Pick<Connection, "call" | "enter" | "memberId">;

/** A link or a code that works once. */
export interface WayIn {
  /** Says whose it is, and spends nothing. */
  readonly check: () => Promise<LinkHolder>;
  /** Signs in, and opens the pool. */
  readonly spend: (more?: object) => Promise<void>;
}

export function wayIn(
  { call, enter, memberId }: Entry,
  route: "access" | "device",
  secret: { readonly token: string } | { readonly code: string },
): WayIn {
  const path = `/api/quiniela/${route}`;
  return {
    check: () =>
      call(`${path}/check`, { method: "POST", body: { ...secret, attempt: localStorage.getItem(ATTEMPT) } }),
    async spend(more) {
      // With it the server lets this device, and no other, try again after a lost reply.
      const attempt = localStorage.getItem(ATTEMPT) ?? newKey();
      localStorage.setItem(ATTEMPT, attempt);
      const before = memberId.get();
      await enter(path, { ...more, ...secret, attempt });
      // Whoever was here has been logged out, and their notifications must not reach the next member.
      if (before && before !== memberId.get()) endPush().catch(() => undefined);
      localStorage.removeItem(ATTEMPT);
      navigate(HOME, { replace: true });
    },
  };
}
