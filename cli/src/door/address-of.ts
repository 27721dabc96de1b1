import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";

/** A proxy adds the address that it saw after whatever the visitor claimed. With no proxy named, no claim counts. */
export function addressOf({ headers, socket }: IncomingMessage, proxyHeader?: string): string {
  const claims = proxyHeader ? String(headers[proxyHeader.toLowerCase()]).split(",") : [];
  return claims.map((claim) => claim.trim()).findLast(isIP) ?? socket.remoteAddress ?? "";
}
