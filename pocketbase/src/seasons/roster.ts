import type { Roster } from "@quiniela/api";
import { Refusal } from "@quiniela/domain";
import { queryParam } from "../platform/read-body";
import { replyVersioned, type Versioned } from "../platform/reply";
import { keep, recall } from "../platform/shared-cache";
import { execute, selectText, selectVersioned } from "../platform/sql";
import { MEMBER, MEMBER_WITHOUT_PICTURE } from "../stored/accounts";
import { CURRENT_ADJUSTMENTS } from "../stored/adjustments";
import { findSeason, type StoredSeason } from "../stored/seasons";
import { questionPoints } from "./question-points";

const rosterQuery = (member: string) => `
  SELECT json_object('members', json_group_array(${member} ORDER BY id),
    'adjustments', json((${CURRENT_ADJUSTMENTS})))
  FROM users`;

const SEASON_ROSTER = `
  SELECT rosterVersion AS version, iif(isFinished, roster, (${rosterQuery(MEMBER)})) AS text
  FROM seasons WHERE id = {:id}`;

/**
 * Gives the current season's roster a new version. Call it in the transaction that changes a member, an adjustment
 * or what a question pays.
 */
export function touchRoster(tx: App): void {
  execute(tx, "UPDATE seasons SET rosterVersion = lower(hex(randomblob(8))) WHERE NOT isFinished");
}

/** Today's members, as the JSON of a `Roster` to keep. It names no picture, since one may be removed. */
export function currentRoster(app: App): string {
  return selectText(app, rosterQuery(MEMBER_WITHOUT_PICTURE));
}

export function currentMembers(app: App): Roster["members"] {
  return (JSON.parse(currentRoster(app)) as Roster).members;
}

/** The JSON of a season's `Roster`: today's members, or those that it finished with. */
export function rosterOf(app: App, { season, rosterVersion }: StoredSeason): Versioned {
  const key = `roster.${season.id}`;
  const kept = recall(app, key, rosterVersion);
  if (kept) return kept;
  const roster = selectVersioned(app, SEASON_ROSTER, { id: season.id });
  if (!roster) throw new Refusal("not_found");
  return keep(app, key, { version: roster.version, text: withQuestionPoints(app, season.id, roster.text) });
}

/** They are read after the rest, so they are never older than its version. A finished season's cannot change. */
function withQuestionPoints(app: App, seasonId: string, text: string): string {
  const earned = questionPoints(app, seasonId);
  if (earned.length === 0) return text;
  const roster = JSON.parse(text) as Roster;
  const adjustments = [...roster.adjustments, ...earned].sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
  return JSON.stringify({ ...roster, adjustments });
}

export function getRoster(event: RequestEvent): void {
  const roster = rosterOf(event.app, findSeason(event.app, queryParam(event, "season")));
  replyVersioned(event, roster, { requestedVersion: queryParam(event, "version") });
}
