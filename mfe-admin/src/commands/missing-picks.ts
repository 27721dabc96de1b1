import type { MissingPicks } from "@quiniela/api";
import type { PickChanges } from "@quiniela/domain";
import type { Host } from "@quiniela/remote-contract";
import { write } from "./write";

const routeOf = (jornadaId: string) => `/api/quiniela/jornadas/${jornadaId}/missing`;

export function fetchMissingPicks(host: Host, jornadaId: string): Promise<MissingPicks> {
  return host.server.call(routeOf(jornadaId));
}

export function enterPicks(
  host: Host,
  jornadaId: string,
  playerId: string,
  scores: PickChanges,
): Promise<void> {
  return write(host, routeOf(jornadaId), { method: "POST", body: { playerId, scores } });
}

/** For picks that this admin entered. Null removes one. */
export function correctPicks(
  host: Host,
  jornadaId: string,
  playerId: string,
  scores: PickChanges,
): Promise<void> {
  return write(host, routeOf(jornadaId), { method: "PATCH", body: { playerId, scores } });
}
