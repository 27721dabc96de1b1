import type { Locator, Page } from "@playwright/test";
import { type Client, memberId } from "@quiniela/test-rig";

/** Every box of the prediction forms on a page, in typing order. */
export function goalBoxes(page: Page): Locator {
  return page.getByRole("textbox", { name: /^Goals for/ });
}

/** Types into the form from the given box on, as a player would. */
export async function typeGoals(page: Page, keys: string, from = 0): Promise<void> {
  await goalBoxes(page).nth(from).click();
  await page.keyboard.type(keys);
}

/** A player's picks as the server holds them, in the order of their matches: `["2-1"]`. */
export async function storedPicks(player: Client): Promise<string[]> {
  const records = await player.collection("predictions").getFullList<{ score: Record<string, number> }>({
    filter: player.filter("playerId = {:id}", { id: memberId(player) }),
    sort: "matchId",
  });
  return records.map(({ score }) => `${score.teamA}-${score.teamB}`);
}
