import { API } from "../platform/handlers";
import { hashOf } from "../platform/reply";

export const SESSION_ROUTE = `${API}/session`;

/** The cookie's secret, or nothing. `SameSite` would let a neighbouring subdomain or port send it too. */
export function readCookie({ app, request }: RequestEvent): string {
  if (request.header.get("Sec-Fetch-Site").endsWith("-site")) return "";
  return new RegExp(`(?:^|; *)${nameOf(app)}=(\\w{32})(?:;|$)`).exec(request.header.get("Cookie"))?.[1] ?? "";
}

export function writeCookie({ app, request, response }: RequestEvent, secret: string, seconds: number): void {
  // Behind a proxy, only the page's own address tells whether it came over HTTPS.
  const isSecure = (request.header.get("Origin") || app.settings().meta.appURL).startsWith("https:");
  const cookie = `${nameOf(app)}=${secret}; Path=${SESSION_ROUTE}; Max-Age=${seconds}; HttpOnly; SameSite=Strict`;
  response.header().add("Set-Cookie", isSecure ? `${cookie}; Secure` : cookie);
}

/** A browser shares its cookies among a host's ports, so each pool has a name of its own. */
function nameOf(app: App): string {
  return `quiniela_${hashOf(app.findCachedCollectionByNameOrId("users").authToken.secret)}`;
}
