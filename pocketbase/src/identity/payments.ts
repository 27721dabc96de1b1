import type { PaymentChanges, Payments } from "@quiniela/api";
import { isObject, Refusal } from "@quiniela/domain";
import { readBody } from "../platform/read-body";
import { replyJson } from "../platform/reply";
import { execute, selectList } from "../platform/sql";
import { inTransaction } from "../platform/transaction";
import { findAccount } from "../stored/accounts";
import { announceSeason } from "../stored/announce-season";
import { readSettings, storeSettings } from "../stored/pool-settings";
import { findSeason } from "../stored/seasons";

const PAID = `
  SELECT json_quote(memberId) AS item FROM payments JOIN users ON users.id = memberId
  WHERE seasonId = {:seasonId} ORDER BY memberId`;
const TICK = "INSERT OR IGNORE INTO payments (seasonId, memberId) VALUES ({:seasonId}, {:memberId})";
const UNTICK = "DELETE FROM payments WHERE seasonId = {:seasonId} AND memberId = {:memberId}";

export function getPayments(event: RequestEvent): void {
  const { app } = event;
  replyJson(event, {
    isTracked: isTracking(app),
    paidIds: selectList<string>(app, PAID, { seasonId: findSeason(app).season.id }),
  } satisfies Payments);
}

/** A tick sends no event, moves no version and is not logged, so no other member can tell that one was made. */
export function changePayments(event: RequestEvent): void {
  const { isTracked, paid = {} } = parseChanges(readBody(event));
  inTransaction(event.app, (tx) => {
    const { season } = findSeason(tx);
    for (const [id, hasPaid] of Object.entries(paid)) {
      execute(tx, hasPaid ? TICK : UNTICK, { seasonId: season.id, memberId: findAccount(tx, id).id });
    }
    if (isTracked === undefined || isTracked === isTracking(tx)) return;
    storeSettings(tx, { tracksPayments: isTracked || undefined });
    announceSeason(tx, season);
  });
  getPayments(event);
}

function parseChanges({ isTracked, paid = {} }: Record<string, unknown>): PaymentChanges {
  if (isTracked !== undefined && typeof isTracked !== "boolean") {
    throw new Refusal("invalid_body", { field: "isTracked" });
  }
  if (!isObject(paid) || Object.values(paid).some((hasPaid) => typeof hasPaid !== "boolean")) {
    throw new Refusal("invalid_body", { field: "paid" });
  }
  return { isTracked, paid: paid as PaymentChanges["paid"] };
}

function isTracking(app: App): boolean {
  return readSettings(app, "tracksPayments").tracksPayments ?? false;
}
