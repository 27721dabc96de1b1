import type { AdjustmentSummary } from "@quiniela/api";
import {
  type Account,
  type AdjustmentDraft,
  fullName,
  hasResults,
  LIMITS,
  parseAdjustment,
  Refusal,
  type Season,
} from "@quiniela/domain";
import { readBody } from "../platform/read-body";
import { assign, newRecord } from "../platform/records";
import { replyJson } from "../platform/reply";
import { selectText } from "../platform/sql";
import { inTransaction } from "../platform/transaction";
import { currentMembers, touchRoster } from "../seasons/roster";
import { countAdjustments } from "../stored/adjustments";
import { announceSeason } from "../stored/announce-season";
import { jornadasIn } from "../stored/jornadas";
import { findWritableSeason } from "../stored/seasons";
import { writeLog } from "../write-log";

const PLAYERS_IN_LOG = 30;

/** Gives or takes points in the current season, for any number of players at once. */
export function adjustPoints(event: RequestEvent, admin: Account): void {
  const body = readBody(event);
  const { seasonId = "" } = body;
  if (typeof seasonId !== "string") throw new Refusal("invalid_body", { field: "seasonId" });
  const draft = parseAdjustment(body);

  const id = inTransaction(event.app, (tx) => {
    const season = findWritableSeason(tx, seasonId);
    if (countAdjustments(tx, season.id) >= LIMITS.adjustmentsPerSeason) {
      throw new Refusal("too_many_adjustments", { limit: LIMITS.adjustmentsPerSeason });
    }
    const details = summarise(tx, draft);
    if (details.count < Object.keys(draft.points).length) throw new Refusal("unknown_player");

    const played = jornadasIn(tx, season.id).filter(hasResults).length;
    const record = assign(newRecord(tx, "adjustments"), { ...draft, seasonId: season.id, played });
    tx.save(record);
    announce(tx, season);
    writeLog(tx, admin, { action: "points_adjusted", details });
    return record.id;
  });
  replyJson(event, { id });
}

export function removeAdjustment(event: RequestEvent, admin: Account): void {
  const id = event.request.pathValue("id");
  inTransaction(event.app, (tx) => {
    const seasonId = selectText(tx, "SELECT seasonId FROM adjustments WHERE id = {:id}", { id });
    if (!seasonId) throw new Refusal("not_found");
    const season = findWritableSeason(tx, seasonId);

    const record = tx.findRecordById("adjustments", id);
    const points = JSON.parse(record.getString("points")) as AdjustmentDraft["points"];
    const details = summarise(tx, { reason: record.getString("reason"), points });
    tx.delete(record);
    announce(tx, season);
    writeLog(tx, admin, { action: "adjustment_removed", details });
  });
  event.noContent(204);
}

/** Adjustments travel with the roster. */
function announce(tx: App, season: Season): void {
  announceSeason(tx, season);
  touchRoster(tx);
}

/** Of the members that an adjustment names, those who are still in the pool. */
function summarise(tx: App, { reason, points }: AdjustmentDraft): AdjustmentSummary {
  const changes = currentMembers(tx)
    .filter(({ id }) => id in points)
    .map((member) => ({ member: fullName(member), points: points[member.id] ?? 0 }))
    .sort((a, b) => b.points - a.points);
  return { reason, count: changes.length, changes: changes.slice(0, PLAYERS_IN_LOG) };
}
