import { type Game, PLAIN_GAME } from "@quiniela/domain";
import { connectCrowd } from "./load/crowd";
import { startBaseline } from "./pool/baseline";
import { buildRelease } from "./pool/build-release";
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
  /** Release 1.0.0, and a season that locks by match. */
  readonly hasVariants: boolean;
}

/**
 * Runs the named scenarios on a pool of one size: on release 1.0.0, on the product, on a baseline with the same data,
 * and by match.
 */
export async function measurePool(plan: Plan): Promise<Measured> {
  const namesFor = (variant: "isAlsoByMatch" | "isAlsoOnRelease") =>
    plan.names.filter((name) => plan.hasVariants && SCENARIOS[name]?.[variant]);

  async function measureVariant(names: readonly string[], game: Game, root?: string): Promise<Figures> {
    if (names.length === 0) return {};
    return (await measureGame({ ...plan, names, hasBaseline: false }, game, root)).product;
  }

  const released = namesFor("isAlsoOnRelease");
  const root = released.length > 0 && (await buildRelease());
  return {
    release: root ? await measureVariant(released, PLAIN_GAME, root) : {},
    ...(await measureGame(plan, PLAIN_GAME)),
    byMatch: await measureVariant(namesFor("isAlsoByMatch"), BY_MATCH),
  };
}

async function measureGame(
  { players, names, hasBaseline }: Plan,
  game: Game,
  release?: string,
): Promise<Pick<Measured, "product" | "baseline">> {
  const measured = { product: {}, baseline: {} };
  const scenarios = Object.entries(SCENARIOS).filter(([name]) => names.includes(name));

  async function step<T>(name: string, work: () => Promise<T>): Promise<T> {
    const start = performance.now();
    process.stderr.write(`${players} players, ${release ? "1.0.0" : `by ${game.lock}`}: ${name}… `);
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

  const product = await step("seeding a season", () => startProduct(players, game, release));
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
