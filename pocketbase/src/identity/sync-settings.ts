import type { SyncReply } from "@quiniela/api";
import { selectNumber } from "../platform/sql";
import { readSettings } from "../stored/pool-settings";

const TICKS = "SELECT count(*) FROM payments WHERE seasonId = {:seasonId} AND memberId = {:memberId}";

/** What a sync tells a member of the pool's own choices. */
export function syncSettings(
  app: App,
  seasonId: string,
  memberId: string,
): Pick<SyncReply, "identity" | "houseRulesVersion" | "hasPaid"> {
  const settings = readSettings(app, "identity", "houseRulesVersion", "tracksPayments");
  return {
    identity: settings.identity,
    houseRulesVersion: settings.houseRulesVersion,
    hasPaid: settings.tracksPayments && selectNumber(app, TICKS, { seasonId, memberId }) > 0,
  };
}
