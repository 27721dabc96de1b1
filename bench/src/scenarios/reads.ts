import assert from "node:assert/strict";
import type { Progress } from "@quiniela/api";
import { changeResult } from "../pool/change-result";
import type { Product } from "../pool/product";
import { assertSameTable, referenceTable } from "../pool/reference-table";
import { rightTable } from "../pool/seed-pool";
import type { Figures } from "../report/figures";
import { repeat, timed } from "../sampling";

/** The server's slowest answers, one at a time, with nobody else connected. */
export async function reads(product: Product): Promise<Figures> {
  const { season, http } = product;
  const { admin, players, me, played, latest, results } = season;

  async function tableAfter(change: () => Promise<unknown>, playing = players): Promise<number> {
    const { ms, value: rows } = await timed(() => change().then(() => product.readTable()));
    assertSameTable(rows, referenceTable(playing, played, results));
    return ms;
  }

  async function embedAfterResult(query: string): Promise<number> {
    await changeResult(product);
    const { ms, value: page } = await timed(() => http(`GET /embed${query}`));
    assert(page.text().includes(`>${rightTable(season)[0]?.score}<`), "The page lacks the leader's points.");
    return ms;
  }

  const setViewer = (isViewer: boolean) => admin.collection("users").update(me.id, { isViewer });
  const others = players.filter((player) => player !== me);

  return {
    quietTable: await repeat(9, () => tableAfter(() => changeResult(product))),
    embedTop: await repeat(3, () => embedAfterResult("?top=10")),
    embed: await repeat(3, () => embedAfterResult("")),
    progress: await repeat(5, async () => {
      const { ms, value } = await timed(() => http(`GET /api/quiniela/jornadas/${latest.id}/progress`, me));
      const picks = Object.values(value.json<Progress>().byPlayer).reduce((sum, count) => sum + count);
      assert.equal(picks, latest.predictions.length, "The picks were miscounted.");
      return ms;
    }),
    tableAfterJoining: await repeat(3, async () => {
      await tableAfter(() => setViewer(true), others);
      return tableAfter(() => setViewer(false));
    }),
    coldTable: await repeat(3, async () => {
      await product.server.restart();
      return tableAfter(async () => undefined);
    }),
  };
}
