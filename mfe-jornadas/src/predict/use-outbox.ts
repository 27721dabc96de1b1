import type { Host } from "@quiniela/remote-contract";
import { useHost } from "@quiniela/ui";
import { createOutbox, type Outbox } from "./outbox";

const outboxes = new WeakMap<Host, Outbox>();

function outboxOf(host: Host): Outbox {
  const known = outboxes.get(host);
  if (known) return known;
  const outbox = createOutbox(host, localStorage);
  outboxes.set(host, outbox);
  // A phone that is put away straight after the last digit may freeze the page before the pause is over.
  document.addEventListener("visibilitychange", () => document.hidden && void outbox.flush());
  return outbox;
}

/** The signed-in player's one outbox. */
export function useOutbox(): Outbox {
  return outboxOf(useHost());
}
