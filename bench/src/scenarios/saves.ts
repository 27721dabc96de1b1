import assert from "node:assert/strict";
import pMap from "p-map";
import { inventPicks } from "../load/invent-picks";
import type { Contender } from "../pool/contender";
import type { Figures } from "../report/figures";
import { p95, repeat, timed } from "../sampling";

const AT_A_TIME = 50;

/** The last minutes before a deadline: players save 18 new picks each, as fast as they are answered. */
export async function saves(contender: Contender): Promise<Figures> {
  const { season, savesPerRound } = contender;
  const { open } = season;
  const savers = season.players.slice(0, savesPerRound);

  const rounds = await repeat(5, async (round) => {
    await contender.sql(`DELETE FROM predictions WHERE jornadaId = '${open.id}'`);
    const sent = savers.map((player, index) => ({ player, scores: inventPicks(open, round + index) }));
    const { ms, value: replies } = await timed(() =>
      pMap(sent, ({ player, scores }) => timed(() => contender.save(player, scores)), {
        concurrency: AT_A_TIME,
      }),
    );

    const syncing = await contender.sql("SELECT synchronous AS value FROM pragma_synchronous");
    assert.deepEqual(syncing, ["2"], "The saves were not synced to disk.");
    const [stored = ""] = await contender.sql(
      `SELECT json_group_object(id, json(score)) AS value FROM predictions WHERE jornadaId = '${open.id}'`,
    );
    const acknowledged = sent.flatMap(({ player, scores }) =>
      Object.entries(scores).map(([matchId, score]) => [`${player.id}_${matchId}`, score]),
    );
    assert.deepEqual(JSON.parse(stored), Object.fromEntries(acknowledged), "A pick was not stored as sent.");
    return { rate: (sent.length / ms) * 1000, p95: p95(replies.map((reply) => reply.ms)) };
  });
  return { saveRate: rounds.map((round) => round.rate), saveP95: rounds.map((round) => round.p95) };
}
