// Everyone reconnects, meets a deadline or hears of a goal at the same moment. Each waits a random part of
// one of these before asking, so that the server is never asked faster than it answers.

/** For the syncs of a pool's members. */
export function syncSpreadMs(members: number): number {
  return 1000 + members * 10;
}

/**
 * For opening a dropped stream again, which is cheaper than a sync and more urgent. The server absorbs a short
 * burst of them. In the largest pools it would last until the syncs come on top, so there the pace is slower.
 */
export function reconnectSpreadMs(syncSpread: number): number {
  return Math.max(syncSpread / 3, syncSpread - 30_000);
}

/** For the new sheet of a jornada in which one more match has locked, which is the same for everyone. */
export function sheetSpreadMs(syncSpread: number): number {
  return syncSpread / 3;
}

/** For widgets, whose table costs more to send the longer it is. */
export function widgetSpreadMs(rows: number): number {
  return Math.min(2000 + rows * 3, 30_000);
}
