import { Refusal } from "@quiniela/domain";
import { serveFile } from "../site/serve-site";
import { siteManifest } from "../site/site-manifest";

const WIDGET = "/remotes/standings/widget.js";

/** The standings remote builds the widget. This gives it an address that stays, wherever that remote moves. */
export function serveWidget(event: RequestEvent): void {
  const file = siteManifest()?.files[WIDGET];
  if (!file) throw new Refusal("not_found");
  serveFile(event, WIDGET, file);
}
