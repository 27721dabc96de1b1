import { setTimeout as sleep } from "node:timers/promises";
import { ANNOUNCEMENT, type StandingsReply, widgetSpreadMs } from "@quiniela/api";
import pMap from "p-map";
import type { Reply } from "../create-http";
import { openStream, type Stream } from "../load/open-stream";
import { whenLetIn } from "../load/when-let-in";
import { changeResult } from "../pool/change-result";
import type { Contender } from "../pool/contender";
import { assertSameTable } from "../pool/reference-table";
import { rightTable } from "../pool/seed-pool";
import type { Figures } from "../report/figures";
import { repeat, timed } from "../sampling";
import { peakMemory } from "./memory";

const WIDGETS = 500;
const TOPIC = `${ANNOUNCEMENT.collection}/${ANNOUNCEMENT.id}`;

/** Readers of other sites, each of whom hears of a result and fetches the public table. */
export async function widgets(product: Contender): Promise<Figures> {
  const streams = await pMap(Array.from({ length: WIDGETS }), () => openStream(product, [TOPIC]), {
    concurrency: 10,
  });

  async function refetch(stream: Stream): Promise<Reply> {
    await stream.next(TOPIC);
    await sleep(Math.random() * widgetSpreadMs(product.season.players.length));
    return whenLetIn(() => product.http("GET /api/quiniela/standings?live=1"));
  }

  const rounds = await repeat(3, async () => {
    const before = await product.inspect();
    const [{ ms, value: replies }] = await Promise.all([
      timed(() => Promise.all(streams.map(refetch))),
      changeResult(product),
    ]);
    const expected = rightTable(product.season);
    const distinct = replies.filter(({ bytes }, index) => !replies[index - 1]?.bytes.equals(bytes));
    for (const reply of distinct) assertSameTable(reply.json<StandingsReply>().rows, expected);
    return { ms, built: (await product.inspect()).tablesBuilt - before.tablesBuilt };
  });
  for (const stream of streams) stream.close();
  return {
    widgets: rounds.map(({ ms }) => ms),
    rebuilds: rounds.map(({ built }) => built),
    widgetsMemory: [(await peakMemory(product)).all],
  };
}
