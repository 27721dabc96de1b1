import type { FeedRequest, FeedStatus } from "@quiniela/feed";
import type { Host } from "@quiniela/remote-contract";
import { write } from "./write";

const ROUTE = "/api/quiniela/feed";

export function fetchFeed(host: Host): Promise<FeedStatus> {
  return host.server.call(ROUTE);
}

export function connectFeed(host: Host, request: FeedRequest): Promise<void> {
  return write(host, ROUTE, { method: "POST", body: request });
}

export function syncFeed(host: Host): Promise<void> {
  return write(host, `${ROUTE}/sync`, { method: "POST" });
}

export function disconnectFeed(host: Host): Promise<void> {
  return write(host, ROUTE, { method: "DELETE" });
}
