import type { OpenOutbox, OpenReplica } from "@quiniela/client";
import type { Language } from "@quiniela/domain";
import type { Host, Store, WritableStore } from "@quiniela/remote-contract";
import { navigate } from "wouter/use-browser-location";
import { followIdentity, identity } from "../identity/identity";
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

export function createHost(opened: OpenReplica, { language, notify }: HostParts): ShellHost {
  const { account, replica, outbox, server } = opened;
  followIdentity(opened);
  const followLanguage = () => language.set(account.get().language);
  account.subscribe(followLanguage);
  followLanguage();
  return {
    session: account,
    language,
    identity,
    path,
    navigate,
    addressOf: (target) => target,
    notify,
    pool: replica,
    outbox,
    server,
    Slot: PlacedSlotView,
  };
}
