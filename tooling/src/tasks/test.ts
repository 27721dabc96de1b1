import { tool } from "../tool";
import { run as build } from "./build";

type Step = (args: readonly string[]) => Promise<void>;

const STEPS: Readonly<Record<string, Step>> = {
  async lint() {
    await tool("tooling", "biome", ["check"]);
    await tool("tooling", "oxlint", ["--type-aware", "--deny-warnings"]);
  },
  types: () => tool("tooling", "tsc", ["--build"]),
  async unit(args) {
    await build([]);
    await tool("tooling", process.execPath, ["dist/cli/quiniela.js", "fetch-server"]);
    await tool("tooling", "vitest", ["run", "--config", "tooling/vitest.config.ts", ...args]);
  },
};

/** Runs every step, or just the one named, which gets the remaining arguments: `npm test -- unit sheet`. */
export async function run([name, ...args]: readonly string[]): Promise<void> {
  const steps = Object.entries(STEPS).filter(([step]) => name === undefined || step === name);
  if (steps.length === 0)
    throw new Error(`There is no step named ${name}: choose from ${Object.keys(STEPS).join(", ")}.`);
  for (const [, step] of steps) await step(args);
}
