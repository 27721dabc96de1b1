import type { Host } from "@quiniela/remote-contract";
import type { Ruleset } from "@quiniela/scoring-engine";
import { write } from "./write";

export interface RulesetChange {
  /** The server raises its version. */
  readonly ruleset: Ruleset;
  /** New names by old name. The jornadas of those types follow. */
  readonly renamedTypes: Readonly<Record<string, string>>;
}

export function changeRuleset(host: Host, seasonId: string, change: RulesetChange): Promise<void> {
  return write(host, `/api/collections/seasons/records/${seasonId}`, { method: "PATCH", body: change });
}
