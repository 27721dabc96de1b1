import { checkWorkspace } from "../lint/check-workspace";
import { prepareProduct } from "../prepare-product";
import { type Count, runPlaywright, runVitest } from "../test/runners";
import { tool } from "../tool";
import { run as storybook } from "./storybook";

type Step = (args: readonly string[], count: Count) => Promise<void>;

const STEPS: Readonly<Record<string, Step>> = {
  async lint() {
    await tool("tooling", "biome", ["check"]);
    await tool("tooling", "oxlint", ["--type-aware", "--deny-warnings"]);
    checkWorkspace();
    await tool("tooling", "knip", ["--no-config-hints"]);
  },
  types: () => tool("tooling", "tsc", ["--build"]),
  async unit(args, count) {
    await prepareProduct();
    await runVitest(args, count);
  },
  async stories([filter, ...args], count) {
    await storybook(["build", "--quiet", "--loglevel=warn"]);
    await runPlaywright("stories", filter ? ["--grep", filter, ...args] : [], count);
  },
  async browser(args, count) {
    await prepareProduct();
    await runPlaywright("browser", args, count);
  },
};

/** Runs every step, or just the one named, which gets the remaining arguments: `npm test -- unit sheet`. */
export async function run([name, ...args]: readonly string[]): Promise<void> {
  const steps = Object.entries(STEPS).filter(([step]) => name === undefined || step === name);
  if (steps.length === 0)
    throw new Error(`There is no step named ${name}: choose from ${Object.keys(STEPS).join(", ")}.`);

  const count = { passed: 0, failed: 0 };
  const failedSteps: string[] = [];
  for (const [stepName, step] of steps) {
    const failedBefore = count.failed;
    await step(args, count).catch((error: Error) => {
      console.error(error.message);
      failedSteps.push(stepName);
      // A step can fail with no failed test, as lint does.
      if (count.failed === failedBefore) count.failed++;
    });
  }
  if (failedSteps.length > 0) console.log(`Failed steps: ${failedSteps.join(", ")}`);
  console.log(`${count.passed} passed, ${count.failed} failed`);
  process.exitCode = failedSteps.length > 0 ? 1 : 0;
}
