import type { Account } from "@quiniela/domain";
import { assign } from "../platform/records";
import { execute, selectJson, selectText } from "../platform/sql";

const ADJUSTED = `
  SELECT json_group_object(id, json(points)) FROM adjustments
  WHERE points ->> ('$."' || {:from} || '"') IS NOT NULL AND seasonId IN (SELECT id FROM seasons WHERE NOT isFinished)`;

const FIRST_JOINED = "SELECT min(created) FROM users WHERE id IN ({:from}, {:into})";

/** Gives `into` the other's adjustments and payments, and whatever of their profile it lacks. No way to sign in moves. */
export function mergeBelongings(tx: App, from: Account, into: Account): void {
  const pair = { from: from.id, into: into.id };
  const adjusted = selectJson<Record<string, Record<string, number>>>(tx, ADJUSTED, pair) ?? {};
  for (const [id, { [from.id]: moved = 0, ...points }] of Object.entries(adjusted)) {
    // The same amount for the same reason, such as a bonus for everyone, was meant once for each person.
    if (points[into.id] !== moved) points[into.id] = (points[into.id] ?? 0) + moved;
    execute(tx, "UPDATE adjustments SET points = {:points} WHERE id = {:id}", {
      id,
      points: JSON.stringify(points),
    });
  }
  for (const table of ["payments", "pictures"]) {
    execute(tx, `UPDATE OR IGNORE ${table} SET memberId = {:into} WHERE memberId = {:from}`, pair);
  }

  const user = assign(tx.findRecordById("users", into.id), {
    nickname: into.nickname ?? from.nickname ?? "",
    picture: into.picture ?? from.picture ?? "",
    group: into.group ?? from.group ?? "",
    isViewer: into.isViewer && from.isViewer,
  });
  // The older row settles ties, so the direction of this merge must not tilt a next one.
  user.setRaw("created", selectText(tx, FIRST_JOINED, pair));
  tx.saveNoValidate(user);
}
