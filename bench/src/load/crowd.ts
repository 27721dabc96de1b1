import { setTimeout as sleep } from "node:timers/promises";
import { OWN_PICKS_TOPIC } from "@quiniela/api";
import pMap from "p-map";
import type { Contender } from "../pool/contender";
import type { Player } from "../pool/seed-pool";
import { openStream } from "./open-stream";

const JORNADAS = "jornadas/*";

/** What the portal follows. */
export const PORTAL_TOPICS = [JORNADAS, "seasons/*", "users/*", OWN_PICKS_TOPIC];

/** Every player of a pool, each with the portal open. */
export interface Crowd {
  /** Resolves once everyone has heard of the next change to a jornada, to what each of them heard. */
  nextJornada(): Promise<string[]>;
  /** Drops every connection and opens each again within `spreadMs`. Each player then does `onBack`. */
  reconnect(spreadMs: number, onBack: (player: Player) => Promise<void>): Promise<void>;
  leave(): void;
}

export async function connectCrowd(contender: Contender): Promise<Crowd> {
  const { players } = contender.season;
  const connect = ({ token }: Player) => openStream(contender, PORTAL_TOPICS, token);
  const streams = await pMap(players, connect, { concurrency: 10 });

  function leave(): void {
    for (const stream of streams.splice(0)) stream.close();
  }

  return {
    leave,
    nextJornada: () => Promise.all(streams.map((stream) => stream.next(JORNADAS))),
    async reconnect(spreadMs, onBack) {
      leave();
      await pMap(players, async (player) => {
        await sleep(Math.random() * spreadMs);
        streams.push(await connect(player));
        await onBack(player);
      });
    },
  };
}
