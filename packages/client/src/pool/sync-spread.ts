const SPREAD_MS = { perMember: 5, least: 1000, most: 5000 };

/** Everyone reconnects, or meets a deadline, at the same moment. Their syncs are spread over this long. */
export function syncSpreadMs(members: number): number {
  return Math.min(SPREAD_MS.least + members * SPREAD_MS.perMember, SPREAD_MS.most);
}
