import assert from "node:assert/strict";
import type { TableReply } from "@quiniela/api";
import type { StandingsRow } from "@quiniela/scoring-engine";
import { changeResult } from "../pool/change-result";
import type { Product } from "../pool/product";
import { assertSameTable, referenceTable } from "../pool/reference-table";
import { rightTable } from "../pool/seed-pool";
import type { Figures } from "../report/figures";
import { repeat, timed } from "../sampling";

const GROUPS = 10;
/** About a month. */
const PERIOD_LENGTH = 4;

type Rows = TableReply["rows"];

/** What each kind of table costs the server after a result that moves it. */
export async function tables(product: Product): Promise<Figures> {
  const { season, http } = product;
  const { admin, players, me, played, latest, results } = season;
  const groups = Array.from({ length: GROUPS }, (_, turn) => ({
    name: `Group${turn}`,
    members: players.filter((_player, index) => index % GROUPS === turn),
  }));
  const period = played.slice(-PERIOD_LENGTH);

  function setGroup(group: string, members: typeof players): Promise<unknown> {
    const body = { group, memberIds: members.map(({ id }) => id) };
    return admin.send("/api/quiniela/groups", { method: "PATCH", body });
  }

  const assertPlayers = (members: typeof players, jornadas: typeof played) => (rows: Rows) =>
    assertSameTable(rows as readonly StandingsRow[], referenceTable(members, jornadas, results));

  function assertMeans(rows: Rows): void {
    const scores = new Map(rightTable(season).map(({ id, score }) => [id, score]));
    for (const { name, members } of groups) {
      const mean = members.reduce((sum, { id }) => sum + (scores.get(id) ?? 0), 0) / members.length;
      const given = rows.find((row) => row.name === name)?.score ?? Number.NaN;
      assert(Math.abs(given - mean) < 0.051, `${name} has a mean of ${given}, and not ${mean}.`);
    }
  }

  const kinds = [
    ["seasonTable", "", assertPlayers(players, played)],
    ["groupTable", "group=Group0", assertPlayers(groups[0]?.members ?? [], played)],
    ["groupsTable", "by=group", assertMeans],
    ["periodTable", `from=${period[0]?.id}&to=${latest.id}`, assertPlayers(players, period)],
  ] as const;
  const read = (query: string) => http(`GET /api/quiniela/standings?${query}`, me);

  for (const { name, members } of groups) await setGroup(name, members);
  for (const [, query] of kinds) await read(query);

  const figures: Figures = {};
  // They take turns, so that a drift in the machine's speed falls on all alike.
  await repeat(9, async () => {
    for (const [id, query, check] of kinds) {
      await changeResult(product);
      const { ms, value: reply } = await timed(() => read(query));
      check(reply.json<TableReply>().rows);
      (figures[id] ??= []).push(ms);
    }
  });

  await setGroup("", players);
  return figures;
}
