import { type Game, PLAIN_GAME } from "@quiniela/domain";
import { connectCrowd } from "./load/crowd";
import { startBaseline } from "./pool/baseline";
import type { Contender } from "./pool/contender";
import { importFixtures } from "./pool/import-fixtures";
import { startProduct } from "./pool/product";
import type { Figures, Measured } from "./report/figures";
import { SCENARIOS } from "./scenarios";

const BY_MATCH: Game = { lock: "match", pick: "score", hasJokers: true };

export interface Plan {
  readonly players: number;
  /** Of scenarios. */
  readonly names: readonly string[];
  readonly hasBaseline: boolean;
  readonly hasByMatch: boolean;
}

/** Runs the named scenarios on a pool of one size: on the product, on a baseline with the same data, and by match. */
export async function measurePool(plan: Plan): Promise<Measured> {
  const plain = await measureGame(plan, PLAIN_GAME);
  const names = plan.names.filter((name) => plan.hasByMatch && SCENARIOS[name]?.isAlsoByMatch);
  if (names.length === 0) return { ...plain, byMatch: {} };
  const { product: byMatch } = await measureGame({ ...plan, names, hasBaseline: false }, BY_MATCH);
  return { ...plain, byMatch };
}

async function measureGame(
  { players, names, hasBaseline }: Plan,
  game: Game,
): Promise<Omit<Measured, "byMatch">> {
  const measured = { product: {}, baseline: {} };
  const scenarios = Object.entries(SCENARIOS).filter(([name]) => names.includes(name));

  async function step<T>(name: string, work: () => Promise<T>): Promise<T> {
    const start = performance.now();
    process.stderr.write(`${players} players, by ${game.lock}: ${name}… `);
    const result = await work();
    process.stderr.write(`${((performance.now() - start) / 1000).toFixed(1)} s\n`);
    return result;
  }

  async function underLoad(contender: Contender, figures: Figures, isProduct: boolean): Promise<void> {
    const crowd = await step("connecting everyone", () => connectCrowd(contender));
    for (const [name, { onBoth, crowded }] of scenarios) {
      if (onBoth) Object.assign(figures, await step(name, () => onBoth(contender, crowd)));
      if (crowded && isProduct) Object.assign(figures, await step(name, () => crowded(product, crowd)));
    }
    crowd.leave();
  }

  const product = await step("seeding a season", () => startProduct(players, game));
  try {
    if (scenarios.some(([, { onBoth, crowded }]) => onBoth ?? crowded))
      await underLoad(product, measured.product, true);
    for (const [name, { quiet }] of scenarios) {
      if (quiet) Object.assign(measured.product, await step(name, () => quiet(product)));
    }
    if (hasBaseline && scenarios.some(([, { onBoth }]) => onBoth)) {
      const baseline = await step("starting the baseline", () => startBaseline(product));
      await underLoad(baseline, measured.baseline, false).finally(() => baseline.server.stop());
    }
    if (scenarios.some(([, { rush }]) => rush))
      await step("importing a league", () => importFixtures(product));
    for (const [name, { rush }] of scenarios) {
      if (!rush) continue;
      await product.server.restart();
      await product.readTable();
      Object.assign(measured.product, await step(name, () => rush(product)));
    }
  } finally {
    await product.server.stop();
  }
  return measured;
}
