import type { OpenPool } from "@quiniela/client";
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

interface HostParts {
  readonly language: WritableStore<Language>;
  readonly notify: Host["notify"];
}

export function createHost({ account, pool, server }: OpenPool, { language, notify }: HostParts): Host {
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
    server,
    Slot: PlacedSlotView,
  };
}
