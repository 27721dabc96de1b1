import { createHash } from "node:crypto";
import { originOf, type SiteRemote } from "./read-remote";

/** What keeps the portal to its own code, its remotes' and the page's one `style`, and out of other sites' frames. */
export function pageHeaders(
  remotes: readonly SiteRemote[],
  publicUrl: string,
  style?: string,
): Record<string, string> {
  const origins = remotes.flatMap(({ manifest }) => originOf(manifest) ?? []);
  const sources = ["'self'", ...new Set(origins)].join(" ");
  const inline = style ? ` ${hashSource(style)}` : "";
  const policy = [
    "default-src 'none'",
    ...["script", "style", "font", "connect"].map(
      (kind) => `${kind}-src ${sources}${kind === "style" ? inline : ""}`,
    ),
    // Members' pictures come as data, through the signed-in API.
    `img-src ${sources} data:`,
    // The spreadsheet libraries and the shell's head start make workers from their own code.
    "worker-src 'self' blob:",
    "manifest-src 'self'",
    // The organiser's preview of the public table.
    "frame-src 'self'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ];
  return {
    "Content-Security-Policy": policy.join("; "),
    "X-Frame-Options": "DENY",
    "Referrer-Policy": "same-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
    ...(publicUrl.startsWith("https:") && { "Strict-Transport-Security": "max-age=31536000" }),
  };
}

/** How a policy names one inline script or style. */
export function hashSource(code: string): string {
  return `'sha256-${createHash("sha256").update(code).digest("base64")}'`;
}
