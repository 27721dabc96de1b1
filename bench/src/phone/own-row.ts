import type { Page } from "@playwright/test";
import { rightTable, type SeededSeason } from "../pool/seed-pool";
import { painted, TABLE_ROW } from "./page-timing";

/** Returns a function that waits until the table on a page gives the player their right totals. */
export function ownRow(season: SeededSeason): (page: Page) => Promise<number> {
  const row = rightTable(season).find(({ id }) => id === season.me.id);
  const cells = `${row?.exactMatches}${row?.outcomeMatches}${row?.score}`;
  return (page) => painted(page, `${TABLE_ROW}:has(a[href$="${season.me.id}"])`, cells);
}
