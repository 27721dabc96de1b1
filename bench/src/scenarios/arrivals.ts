import assert from "node:assert/strict";
import { ANNOUNCEMENT, type StandingsReply, type SyncReply } from "@quiniela/api";
import { PORTAL_TOPICS } from "../load/crowd";
import { openStream, type Stream } from "../load/open-stream";
import { whenLetIn } from "../load/when-let-in";
import type { Product } from "../pool/product";
import { assertSameTable } from "../pool/reference-table";
import { type Player, rightTable } from "../pool/seed-pool";
import type { Figures } from "../report/figures";
import { timed } from "../sampling";
import { peakMemory } from "./memory";

const PLAYERS = 1000;
const WIDGETS = 2000;

/** A thousand players open the app at the same instant, with nothing on their phones. */
export async function opening(product: Product): Promise<Figures> {
  const ask = (route: string, player?: Player) => whenLetIn(() => product.http(route, player));
  async function open(player: Player): Promise<Stream> {
    await ask("GET /");
    const stream = await openStream(product, PORTAL_TOPICS, player.token);
    const { account } = (await ask("POST /api/quiniela/sync", player)).json<SyncReply>();
    assert.equal(account.id, player.id, "A player was given another's account.");
    await ask("GET /api/quiniela/roster", player);
    return stream;
  }
  const [ms, memory] = await together(product, product.season.players.slice(0, PLAYERS).map(open));
  return { opening: [ms], openingMemory: [memory] };
}

/** Two thousand widgets load at the same instant. */
export async function embeds(product: Product): Promise<Figures> {
  const tables = new Map<number, string>();
  async function load(): Promise<Stream> {
    await whenLetIn(() => product.http("GET /widget.js"));
    const [stream, table] = await Promise.all([
      openStream(product, [`${ANNOUNCEMENT.collection}/${ANNOUNCEMENT.id}`]),
      whenLetIn(() => product.http("GET /api/quiniela/standings?live=1")),
    ]);
    if (!tables.has(table.bytes.length)) tables.set(table.bytes.length, table.text());
    return stream;
  }
  const [ms, memory] = await together(product, Array.from({ length: WIDGETS }, load));
  for (const table of tables.values()) {
    assertSameTable((JSON.parse(table) as StandingsReply).rows, rightTable(product.season));
  }
  return { embeds: [ms], embedsMemory: [memory] };
}

async function together(
  product: Product,
  arriving: Promise<Stream>[],
): Promise<[ms: number, memory: number]> {
  const { ms, value: streams } = await timed(() => Promise.all(arriving));
  const { all } = await peakMemory(product);
  for (const stream of streams) stream.close();
  return [ms, all];
}
