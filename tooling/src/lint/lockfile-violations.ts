/** An address in the lockfile would tie every install to the registry of whoever last changed it. */
export function lockfileViolations(lockfile: string): string[] {
  return lockfile
    .split("\n")
    .flatMap((line, index) =>
      line.includes("://") && !/^\s*deprecated:/.test(line)
        ? [`pnpm-lock.yaml:${index + 1} names a URL.`]
        : [],
    );
}
