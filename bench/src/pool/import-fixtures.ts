import assert from "node:assert/strict";
import type { SyncReply } from "@quiniela/api";
import type { Product } from "./product";

const ROUNDS = 38;
const MATCHES = 10;
const WEEK = 7 * 24 * 3_600_000;

/** Imports a whole league's fixtures, all still to be played, which is what makes a sync longest. */
export async function importFixtures({ http, season: { admin, me } }: Product): Promise<void> {
  const { season, jornadas: stored } = (await http("POST /api/quiniela/sync", me)).json<SyncReply>();
  const jornadas = Array.from({ length: ROUNDS }, (_, round) => {
    const date = new Date(Date.now() + (round + 2) * WEEK).toISOString();
    const matches = Array.from({ length: MATCHES }, (_, index) => ({
      teamA: `Home ${round}.${index}`,
      teamB: `Away ${round}.${index}`,
      kickoff: date,
    }));
    return { name: `Matchday ${round + 21}`, isNamed: true, type: "Fase de Liga", date, matches };
  });
  const revisions = Object.fromEntries([season, ...stored].map(({ id, revision }) => [id, revision]));
  const body = { seasonId: season.id, revisions, jornadas };
  const { created } = await admin.send<{ created: string[] }>("/api/quiniela/import", {
    method: "POST",
    body,
  });
  assert.equal(created.length, ROUNDS, "The fixtures were not all imported.");
}
