import { playersOf } from "@quiniela/domain";
import { builtInRulesets, classic, createSheet, type Ruleset, standings } from "@quiniela/scoring-engine";
import type { Product } from "../pool/product";
import { assertSameTable } from "../pool/reference-table";
import { rightTable } from "../pool/seed-pool";
import type { Figures } from "../report/figures";
import { repeat, timed } from "../sampling";

/** A whole season scored under each built-in ruleset, as a browser does and as the server does. */
export async function rulesets(product: Product): Promise<Figures> {
  const { played, results } = product.season;
  const players = playersOf(product.season.players);
  const jornadas = played.map(({ type, matches, predictions }) => ({
    type,
    matches: matches.map(({ id }) => ({ id, result: results.get(id) })),
    sheet: createSheet(predictions),
  }));
  const score = (ruleset: Ruleset) => standings({ ruleset, players, jornadas });
  assertSameTable(score(classic), rightTable(product.season));

  const figures: Figures = {};
  const note = (id: keyof Figures, ms: number) => (figures[id] ??= []).push(ms);
  // They take turns, so that a drift in the machine's speed falls on all alike. The classic one is left in force.
  const inTurn = builtInRulesets.toReversed();
  await repeat(7, async () => {
    for (const ruleset of inTurn) note(`engine ${ruleset.id}`, (await timed(() => score(ruleset))).ms);
  });
  await repeat(3, async () => {
    for (const ruleset of inTurn) {
      const adopted = () => product.editSeason({ ruleset: { id: ruleset.id, version: ruleset.version } });
      const { ms, value: rows } = await timed(() => adopted().then(() => product.readTable()));
      assertSameTable(rows, score(ruleset));
      note(`server ${ruleset.id}`, ms);
    }
  });
  return figures;
}
