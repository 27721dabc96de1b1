import type { Game, Season } from "@quiniela/domain";
import type { Host } from "@quiniela/remote-contract";
import type { RulesetChange } from "./rulesets";
import { write } from "./write";

const RECORDS = "/api/collections/seasons/records";

export type SeasonChanges = Partial<
  Pick<Season, "name" | "minutes" | "expectedMatches" | "isPublic" | keyof Game>
>;

export type SetUpChanges = SeasonChanges & Partial<RulesetChange>;

export function editSeason(host: Host, id: string, changes: SeasonChanges): Promise<void> {
  return write(host, `${RECORDS}/${id}`, { method: "PATCH", body: changes });
}

/** As `editSeason`, but while nobody has predicted, new rules are not announced as a change. */
export function setUpSeason(host: Host, id: string, changes: SetUpChanges): Promise<void> {
  return write(host, `${RECORDS}/${id}`, { method: "PATCH", body: { ...changes, isQuiet: true } });
}

/** Finishes the current season. */
export function startSeason(host: Host, name: string): Promise<void> {
  const { isPublic } = host.pool.season.get();
  return write(host, RECORDS, { method: "POST", body: { name, isPublic } });
}

export function undoSeason(host: Host, id: string): Promise<void> {
  return write(host, `${RECORDS}/${id}`, { method: "DELETE" });
}
