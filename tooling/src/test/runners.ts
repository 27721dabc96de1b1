import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { tool } from "../tool";
import { ROOT } from "../workspace";
import { type Outcome, playwrightOutcomes, vitestOutcomes } from "./read-reports";

const REPORT = join(ROOT, "node_modules/.cache/test-report.json");

/** The tests start many short-lived servers, which need not spend time on saving memory. */
const ENV = { GOGC: "400" };

export function runVitest(
  project: string,
  args: readonly string[],
  outcomes: Outcome[],
  env = {},
): Promise<void> {
  const options = ["--config=tooling/vitest.config.ts", `--project=${project}`];
  const reporters = ["--reporter=default", "--reporter=json", `--outputFile.json=${REPORT}`];
  return withReport(
    () => tool("tooling", "vitest", ["run", ...options, ...reporters, ...args], { ...ENV, ...env }),
    (report) => outcomes.push(...vitestOutcomes(report)),
  );
}

export function runPlaywright(
  project: string,
  args: readonly string[],
  outcomes: Outcome[],
  env = {},
  config = "e2e",
): Promise<void> {
  const options = [`--config=${config}`, `--project=${project}`, "--reporter=line,json"];
  return withReport(
    () =>
      tool("e2e", "playwright", ["test", ...args, ...options], {
        ...ENV,
        ...env,
        PLAYWRIGHT_JSON_OUTPUT_FILE: REPORT,
      }),
    (report) => outcomes.push(...playwrightOutcomes(report)),
  );
}

/** Hands over the runner's report whether it passed or not. One that crashed leaves none. */
async function withReport(runner: () => Promise<void>, read: (report: string) => void): Promise<void> {
  rmSync(REPORT, { force: true });
  try {
    await runner();
  } finally {
    if (existsSync(REPORT)) read(readFileSync(REPORT, "utf8"));
  }
}
