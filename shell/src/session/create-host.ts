import type { OpenOutbox, OpenPool } from "@quiniela/client";
import type { Language } from "@quiniela/domain";
import type { Host, Store, WritableStore } from "@quiniela/remote-contract";
import { navigate } from "wouter/use-browser-location";
import { PlacedSlotView } from "../remotes/remote-slot";

/** The router announces `pushState` and `replaceState` with events of those names. */
const NAVIGATION_EVENTS = ["popstate", "pushState", "replaceState"];

const path: Store<string> = {
  get: () => location.pathname,
  subscribe(onChange) {
    for (const event of NAVIGATION_EVENTS) addEventListener(event, onChange);
    return () => NAVIGATION_EVENTS.forEach((event) => removeEventListener(event, onChange));
  },
};

/** The host, as the shell itself holds it. */
export interface ShellHost extends Host {
  readonly outbox: OpenOutbox;
}

interface HostParts {
  readonly language: WritableStore<Language>;
  readonly notify: Host["notify"];
}

export function createHost(
  { account, pool, outbox, server }: OpenPool,
  { language, notify }: HostParts,
): ShellHost {
  const followLanguage = () => language.set(account.get().language);
  account.subscribe(followLanguage);
  followLanguage();
  return {
    session: account,
    language,
    path,
    navigate,
    addressOf: (target) => target,
    notify,
    pool,
    outbox,
    server,
    Slot: PlacedSlotView,
  };
}
