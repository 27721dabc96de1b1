import type { Progress } from "@quiniela/api";
import type { Instant, Jornada, JornadaDraft, ScoreChanges } from "@quiniela/domain";
import type { Host } from "@quiniela/remote-contract";
import { write } from "./write";

const RECORDS = "/api/collections/jornadas/records";
const ROUTES = "/api/quiniela/jornadas";

export function createJornada(host: Host, draft: JornadaDraft): Promise<Pick<Jornada, "id">> {
  return write(host, RECORDS, { method: "POST", body: draft });
}

export interface JornadaEdit extends Partial<JornadaDraft> {
  /** The ids of the matches whose picks and scores follow their teams to the other side. */
  readonly turnRound?: readonly string[];
}

/** `base` is the version that the changes were made to. Only a change of matches needs it to be the latest. */
export function editJornada(host: Host, base: Jornada, changes: JornadaEdit): Promise<void> {
  const body = { ...changes, ...(changes.matches && { revision: base.revision }) };
  return write(host, `${RECORDS}/${base.id}`, { method: "PATCH", body });
}

export function closeJornada(host: Host, id: string): Promise<void> {
  return write(host, `${RECORDS}/${id}`, { method: "PATCH", body: { isClosed: true } });
}

export function reopenJornada(host: Host, { id, revision }: Jornada, date: Instant): Promise<void> {
  return write(host, `${RECORDS}/${id}`, { method: "PATCH", body: { isClosed: false, date, revision } });
}

/** A match that is to lock at another time gets that as its `kickoff`. */
export function reopenMatch(host: Host, jornada: Jornada, matchId: string, kickoff?: Instant): Promise<void> {
  const matches = jornada.matches.map((match) =>
    match.id === matchId ? { ...match, kickoff: kickoff ?? match.kickoff, isLocked: false } : match,
  );
  return write(host, `${RECORDS}/${jornada.id}`, {
    method: "PATCH",
    body: { matches, revision: jornada.revision },
  });
}

export function deleteJornada(host: Host, id: string): Promise<void> {
  return write(host, `${RECORDS}/${id}`, { method: "DELETE" });
}

export function saveResults(host: Host, id: string, scores: ScoreChanges): Promise<void> {
  return write(host, `${ROUTES}/${id}/results`, { method: "PATCH", body: { scores } });
}

/** Refused as stale unless the jornada is still at this revision. */
export function saveScoresOver(
  host: Host,
  { id, revision }: Jornada,
  kind: "live" | "results",
  scores: ScoreChanges,
): Promise<void> {
  return write(host, `${ROUTES}/${id}/${kind}`, { method: "PATCH", body: { scores, revision } });
}

export function fetchProgress(host: Host, id: string): Promise<Progress> {
  return host.server.call(`${ROUTES}/${id}/progress`);
}
