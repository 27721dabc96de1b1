import type { OpenReplica } from "@quiniela/client";
import { DEFAULT_IDENTITY, type Identity } from "@quiniela/identity";
import { createStore } from "@quiniela/remote-contract";

const served = document.getElementById("identity")?.textContent;

/** The pool's identity: the one that the page was served with, until a sync tells of another. */
export const identity = createStore(served ? (JSON.parse(served) as Identity) : DEFAULT_IDENTITY);

let drawn = JSON.stringify(identity.get());

export function followIdentity({ identity: synced, replica }: OpenReplica): void {
  function adopt(): void {
    const latest = synced.get() ?? DEFAULT_IDENTITY;
    if (JSON.stringify(latest) === drawn) return;
    identity.set(latest);
    import("./redraw-page").then(
      ({ redrawPage }) => {
        drawn = JSON.stringify(identity.get());
        redrawPage(identity.get());
      },
      // The next sync tries again.
      () => undefined,
    );
  }
  synced.subscribe(adopt);
  // What the device remembers may be older than the page.
  if (replica.isCurrent.get()) adopt();
}
