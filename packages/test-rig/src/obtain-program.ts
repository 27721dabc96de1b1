import { execa } from "execa";
import which from "which";

/** The path of the first that is there and runs: a downloaded program may lack the system's libraries. */
export async function firstThatRuns(
  programs: readonly string[],
  versionFlag = "--version",
): Promise<string | undefined> {
  for (const program of programs) {
    const path = await which(program, { nothrow: true });
    if (path && !(await execa(path, [versionFlag], { reject: false })).failed) return path;
  }
  return undefined;
}

/** Only root can. */
export async function installDebianPackages(packages: readonly string[]): Promise<void> {
  if (process.getuid?.() !== 0) return;
  await runInstaller("apt-get", ["update"]);
  await runInstaller("apt-get", ["install", "--yes", "--no-install-recommends", ...packages]);
}

/** A failure is not the end: there may be another way to the program. */
export async function runInstaller(program: string, args: readonly string[], localDir?: URL): Promise<void> {
  console.log(`Getting what the tests need: ${program} ${args.join(" ")}…`);
  const { failed, shortMessage } = await execa(program, args, {
    preferLocal: true,
    localDir,
    env: { DEBIAN_FRONTEND: "noninteractive" },
    stdin: "ignore",
    reject: false,
  });
  if (failed) console.log(shortMessage);
}
