import { checkWorkspace } from "../lint/check-workspace";
import { builtProduct, builtStories } from "../test/builds";
import type { Outcome } from "../test/read-reports";
import { runPlaywright, runVitest } from "../test/runners";
import { tool } from "../tool";

const LINES_PER_FAILURE = 12;

type Step = (args: readonly string[], outcomes: Outcome[]) => Promise<void>;

const STEPS: Readonly<Record<string, Step>> = {
  async lint() {
    await tool("tooling", "biome", ["check"]);
    await tool("tooling", "oxlint", ["--type-aware", "--deny-warnings"]);
    checkWorkspace();
    await tool("tooling", "knip", ["--no-config-hints"]);
  },
  types: () => tool("tooling", "tsc", ["--build"]),
  unit: (args, outcomes) => runVitest("unit", args, outcomes),
  async server(args, outcomes) {
    await runVitest("server", args, outcomes, await builtProduct());
  },
  async stories([filter, ...args], outcomes) {
    await builtStories();
    await runPlaywright("stories", filter ? ["--grep", filter, ...args] : [], outcomes);
  },
  async browser(args, outcomes) {
    await runPlaywright("browser", args, outcomes, await builtProduct());
  },
};

/** They run only when named. */
const EXTRA_STEPS: Readonly<Record<string, Step>> = {
  firefox: inBrowser("firefox"),
  webkit: inBrowser("webkit"),
};

function inBrowser(name: string): Step {
  return async (args, outcomes) => {
    await runPlaywright(name, args, outcomes, await builtProduct(), `e2e/browsers/${name}.config.ts`);
  };
}

/** Runs every step, or just the one named, which gets the remaining arguments: `npm test -- unit sheet`. */
export async function run([name, ...args]: readonly string[]): Promise<void> {
  const known = name === undefined ? STEPS : { ...STEPS, ...EXTRA_STEPS };
  const steps = Object.entries(known).filter(([step]) => name === undefined || step === name);
  if (steps.length === 0)
    throw new Error(`There is no step named ${name}: choose from ${Object.keys(known).join(", ")}.`);

  // The first steps need no build and leave a core idle. A failed build is reported by the step that awaits it.
  if (name === undefined) void Promise.allSettled([builtProduct().finally(builtStories)]);

  const outcomes: Outcome[] = [];
  const failures = () => outcomes.filter(({ failure }) => failure !== undefined);
  for (const [stepName, step] of steps) {
    const failedBefore = failures().length;
    await step(args, outcomes).catch(({ message }: Error) => {
      // A step can fail with no failed test, as lint does.
      if (failures().length === failedBefore) outcomes.push({ name: stepName, failure: message });
    });
  }

  // A long log is read from its end, so the failures are told again there.
  for (const { name: failed, failure = "" } of failures()) {
    console.log(`\nFailed: ${failed}\n${failure.split("\n", LINES_PER_FAILURE).join("\n")}\n`);
  }
  console.log(`${outcomes.length - failures().length} passed, ${failures().length} failed`);
  process.exitCode = failures().length > 0 ? 1 : 0;
}
