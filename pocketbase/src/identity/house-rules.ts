import type { HouseRules } from "@quiniela/api";
import { type Account, LIMITS, parseParagraphs } from "@quiniela/domain";
import { readBody } from "../platform/read-body";
import { hashOf, replyJson } from "../platform/reply";
import { inTransaction } from "../platform/transaction";
import { announceSeason } from "../stored/announce-season";
import { readSettings, storeSettings } from "../stored/pool-settings";
import { findSeason } from "../stored/seasons";
import { writeLog } from "../write-log";

export function getHouseRules(event: RequestEvent): void {
  replyJson(event, { text: houseRulesOf(event.app) } satisfies HouseRules);
}

export function editHouseRules(event: RequestEvent, admin: Account): void {
  const text = parseParagraphs(readBody(event).text, "text", LIMITS.houseRulesLength);
  inTransaction(event.app, (tx) => {
    if (text === houseRulesOf(tx)) return;
    storeSettings(tx, { houseRules: text || undefined, houseRulesVersion: text ? hashOf(text) : undefined });
    announceSeason(tx, findSeason(tx).season);
    writeLog(tx, admin, { action: "house_rules_edited", details: {} });
  });
  getHouseRules(event);
}

function houseRulesOf(app: App): string {
  return readSettings(app, "houseRules").houseRules ?? "";
}
