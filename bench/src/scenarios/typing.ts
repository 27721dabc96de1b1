import assert from "node:assert/strict";
import { inventPicks } from "../load/invent-picks";
import { GOAL_BOX, longestTask, painted, visit } from "../phone/page-timing";
import { withPhone } from "../phone/with-phone";
import type { Contender } from "../pool/contender";
import type { Figures } from "../report/figures";
import { repeat } from "../sampling";

const KEY_EVERY_MS = 60;

/** A player types all 18 scores, which save themselves meanwhile. */
export function typing(product: Contender): Promise<Figures> {
  const { me, open } = product.season;
  return withPhone(product.server.url, me, async ({ page, link }) => {
    await visit(page, "/", GOAL_BOX);
    await link.settle();

    const samples = await repeat(3, async (round) => {
      const picks = inventPicks(open, round + 2);
      const keys = Object.values(picks).flatMap(({ teamA, teamB }) => [teamA, teamB]);
      await page.evaluate((box) => document.querySelector<HTMLElement>(box)?.focus(), GOAL_BOX);
      const ms = await longestTask(page, async () => {
        await page.keyboard.type(keys.join(""), { delay: KEY_EVERY_MS });
        await painted(page, "form", "All saved");
      });

      const [stored = ""] = await product.sql(`
        SELECT json_group_object(matchId, json(score)) AS value FROM predictions
        WHERE playerId = '${me.id}' AND jornadaId = '${open.id}'`);
      assert.deepEqual(JSON.parse(stored), picks, "What was typed is not what was stored.");
      return ms;
    });
    return { typing: samples };
  });
}
