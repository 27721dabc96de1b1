import type { SaveTiming } from "@quiniela/api";
import { execute, selectJson, selectNumber } from "../platform/sql";

/** When the choice that stands was made, and which save brought it. It outlives a pick that is removed. */
interface Stamp {
  readonly at: number;
  readonly device?: string;
  readonly sequence?: number;
}

interface Save {
  readonly playerId: string;
  /** It has one of these two. */
  readonly jornadaId?: string;
  readonly questionId?: string;
  /** What it chooses: the ids of matches and `joker`, or else `answer`. */
  readonly subjects: readonly string[];
  readonly timing: SaveTiming | undefined;
  readonly arrival: number;
}

const LAST_SAVED_AT = "SELECT coalesce(max(savedAt), 0) FROM choices WHERE playerId = {:playerId}";

const HELD = `
  SELECT json_object('lastSavedAt', (${LAST_SAVED_AT}),
    'stamps', json(coalesce((SELECT stamps FROM choices WHERE id = {:id}), '{}')))`;

const STORE = `
  INSERT INTO choices (id, playerId, jornadaId, questionId, stamps, savedAt)
  VALUES ({:id}, {:playerId}, {:jornadaId}, {:questionId}, {:stamps}, {:savedAt})
  ON CONFLICT (id) DO UPDATE SET stamps = excluded.stamps, savedAt = excluded.savedAt`;

/**
 * Records when a save's choices were made, and names those that a later one has `overruled`, which must not be
 * stored. A choice with no time is made as it arrives, and always stands.
 */
export function orderChoices(tx: App, save: Save): { overruled: string[]; savedAt: number } {
  const { playerId, jornadaId = "", questionId = "" } = save;
  const id = `${playerId}_${jornadaId || questionId}`;
  const held = selectJson<{ lastSavedAt: number; stamps: Record<string, Stamp> }>(tx, HELD, { id, playerId });
  const stamps = held?.stamps ?? {};
  const overruled: string[] = [];

  for (const subject of save.subjects) {
    const stamp = stampOf(save, subject);
    const standing = stamps[subject];
    if (standing && isEarlier(stamp, standing)) overruled.push(subject);
    else stamps[subject] = stamp;
  }

  const savedAt = Math.max(Date.now(), (held?.lastSavedAt ?? 0) + 1);
  execute(tx, STORE, { id, playerId, jornadaId, questionId, stamps: JSON.stringify(stamps), savedAt });
  return { overruled, savedAt };
}

/** The `savedAt` of a player's last save, or 0. */
export function lastSavedAt(app: App, playerId: string): number {
  return selectNumber(app, LAST_SAVED_AT, { playerId });
}

export function dropChoices(tx: App, jornadaId: string): void {
  execute(tx, "DELETE FROM choices WHERE jornadaId = {:jornadaId}", { jornadaId });
}

/** A device's word counts only between two times of the server's own: the last save it had seen, and the arrival. */
function stampOf({ timing, arrival }: Save, subject: string): Stamp {
  const time = timing?.choices[subject];
  if (!timing || !time) return { at: arrival };
  const ahead = Math.max(0, timing.sentAt - arrival);
  const at = Math.min(Math.max(time.at - ahead, time.after + 1), arrival);
  return { at, device: timing.device, sequence: timing.sequence };
}

function isEarlier(stamp: Stamp, standing: Stamp): boolean {
  if (stamp.sequence === undefined) return false;
  return stamp.device === standing.device
    ? stamp.sequence < (standing.sequence ?? 0)
    : stamp.at < standing.at;
}
