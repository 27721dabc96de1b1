import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { tool } from "../tool";
import { ROOT } from "../workspace";

export interface Count {
  passed: number;
  failed: number;
}

const REPORT = join(ROOT, "node_modules/.cache/test-report.json");

export function runVitest(args: readonly string[], count: Count): Promise<void> {
  const reporters = ["--reporter=default", "--reporter=json", `--outputFile.json=${REPORT}`];
  return withReport(
    () => tool("tooling", "vitest", ["run", "--config=tooling/vitest.config.ts", ...reporters, ...args]),
    (report: { numPassedTests: number; numFailedTests: number }) => {
      count.passed += report.numPassedTests;
      count.failed += report.numFailedTests;
    },
  );
}

export function runPlaywright(project: string, args: readonly string[], count: Count): Promise<void> {
  const options = ["--config=e2e", `--project=${project}`, "--reporter=line,json"];
  return withReport(
    () => tool("e2e", "playwright", ["test", ...args, ...options], { PLAYWRIGHT_JSON_OUTPUT_FILE: REPORT }),
    ({ stats }: { stats: { expected: number; unexpected: number } }) => {
      count.passed += stats.expected;
      count.failed += stats.unexpected;
    },
  );
}

/** Hands over the runner's report whether it passed or not. One that crashed leaves none. */
async function withReport<Report>(
  runner: () => Promise<void>,
  read: (report: Report) => void,
): Promise<void> {
  rmSync(REPORT, { force: true });
  try {
    await runner();
  } finally {
    if (existsSync(REPORT)) read(JSON.parse(readFileSync(REPORT, "utf8")) as Report);
  }
}
