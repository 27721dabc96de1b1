import type { SyncReply } from "@quiniela/api";
import type { Season } from "@quiniela/domain";
import type { Client } from "@quiniela/test-rig";

// Every date is long past or far ahead, so that the pool reads the same on any day.
export const PAST = "2020-09-16T19:00:00.000Z";
export const FUTURE = "2199-10-01T19:00:00.000Z";

/** The two players of every season. */
export interface Regulars {
  readonly ana: Client;
  readonly nuria: Client;
}

export const post = <Reply>(client: Client, path: string, body: object = {}) =>
  client.send<Reply>(`/api/quiniela/${path}`, { method: "POST", body });

export const patch = (client: Client, path: string, body: object) =>
  client.send<unknown>(`/api/quiniela/${path}`, { method: "PATCH", body });

export async function currentSeason(client: Client): Promise<Season> {
  return (await post<SyncReply>(client, "sync")).season;
}
