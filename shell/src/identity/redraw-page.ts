import { accentStyle, type Identity, iconsOf } from "@quiniela/identity";
import { renewPage } from "../../service-worker/kept-pointers";

/** Brings what the page was served with, outside React, up to a new identity. */
export function redrawPage(identity: Identity): void {
  const { style } = document.documentElement;
  const properties = { ...accentStyle(identity.accent), "--pool-name": `"${CSS.escape(identity.name)}"` };
  for (const [name, value] of Object.entries(properties)) style.setProperty(name, value);

  // A browser reads the manifest again when its link is set.
  for (const [rel, href] of Object.entries({ ...iconsOf(identity), manifest: "/manifest.json" })) {
    document.querySelector(`link[rel="${rel}"]`)?.setAttribute("href", href);
  }
  // If this fails, the app opens offline as it was until its next visit online.
  if (navigator.serviceWorker?.controller) renewPage().catch(() => undefined);
}
