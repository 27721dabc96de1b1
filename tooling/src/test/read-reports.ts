/** How one test ended. Skipped tests have none. */
export interface Outcome {
  readonly name: string;
  /** Absent if it passed. */
  readonly failure?: string;
}

interface VitestFile {
  readonly name: string;
  /** What went wrong outside its tests. */
  readonly message: string;
  readonly assertionResults: readonly { fullName: string; status: string; failureMessages: string[] }[];
}

interface PlaywrightSuite {
  readonly suites?: readonly PlaywrightSuite[];
  readonly specs?: readonly {
    file: string;
    title: string;
    tests: { status: string; results: { errors: { message: string }[] }[] }[];
  }[];
}

export function vitestOutcomes(report: string): Outcome[] {
  const { testResults } = JSON.parse(report) as { testResults: VitestFile[] };
  return testResults.flatMap(({ name: file, message, assertionResults }) => [
    ...(message ? [{ name: file, failure: message }] : []),
    ...assertionResults.flatMap(({ fullName, status, failureMessages }): Outcome[] => {
      const name = `${file} › ${fullName}`;
      if (status === "failed") return [{ name, failure: failureMessages.join("\n") }];
      return status === "passed" ? [{ name }] : [];
    }),
  ]);
}

export function playwrightOutcomes(report: string): Outcome[] {
  return outcomesIn(JSON.parse(report) as PlaywrightSuite);
}

function outcomesIn({ suites = [], specs = [] }: PlaywrightSuite): Outcome[] {
  const own = specs.flatMap(({ file, title, tests }) =>
    tests.flatMap(({ status, results }): Outcome[] => {
      const name = `${file} › ${title}`;
      const messages = results.flatMap(({ errors }) => errors.map(({ message }) => message));
      if (status === "unexpected") return [{ name, failure: messages.join("\n") }];
      return status === "expected" ? [{ name }] : [];
    }),
  );
  return [...own, ...suites.flatMap(outcomesIn)];
}
