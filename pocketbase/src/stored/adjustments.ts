import { selectNumber } from "../platform/sql";

/** SQL for the current season's adjustments, as the JSON of a list of `Adjustment`. */
export const CURRENT_ADJUSTMENTS = `
  SELECT json_group_array(json_object('id', id, 'reason', reason, 'points', json(points),
    'after', played, 'at', replace(at, ' ', 'T')) ORDER BY at)
  FROM adjustments WHERE seasonId IN (SELECT id FROM seasons WHERE NOT isFinished)`;

export function countAdjustments(app: App, seasonId: string): number {
  return selectNumber(app, "SELECT count(*) FROM adjustments WHERE seasonId = {:seasonId}", { seasonId });
}
