import type { Connection } from "@quiniela/client";
import type { Store } from "@quiniela/remote-contract";

const ROUTE = "/api/quiniela/session";

/** Holds the sign-in that the cookie was given for. It outlasts logging out, but not the browser's erasing. */
const NOTE = "quiniela-cookie";

/**
 * Keeps the cookie, which a page cannot see, in step with the sign-in. With no sign-in, the note tells
 * a member who left, perhaps offline, from one whose storage was erased.
 */
export function followCookie({ signInId, call, resume }: Connection, host: Store<unknown>): void {
  async function settle(): Promise<void> {
    const id = signInId.get();
    const noted = localStorage.getItem(NOTE);
    if (id === noted) return;
    if (id) {
      // The cookie may arrive though the reply does not.
      localStorage.setItem(NOTE, "asked");
      await call(ROUTE, { method: "POST", keepalive: true });
      localStorage.setItem(NOTE, id);
    } else if (noted) {
      await call(ROUTE, { method: "DELETE", keepalive: true });
      localStorage.removeItem(NOTE);
    } else await resume();
  }

  // One at a time, or a late reply could bring back the cookie of a member who has left.
  let last = Promise.resolve();
  function update(): void {
    last = last.then(settle).catch(() => undefined);
  }
  signInId.subscribe(update);
  addEventListener("online", update);
  // A signed-in visit opens the pool first.
  host.subscribe(update);
  if (!host.get()) update();
}
