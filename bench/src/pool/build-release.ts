import { existsSync } from "node:fs";
import { cp, mkdtemp, rename, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { execa } from "execa";

const COMMIT = "1edfd85";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const BUILT = join(ROOT, "node_modules/.cache/release-1.0.0");

/** Resolves to the folder of release 1.0.0's package, which is built once. Without git's history there is none. */
export async function buildRelease(): Promise<string | undefined> {
  if (existsSync(BUILT)) return BUILT;
  const archive = await execa("git", ["archive", COMMIT], { cwd: ROOT, encoding: "buffer", reject: false });
  if (archive.failed) return undefined;

  const sources = await mkdtemp(join(tmpdir(), "quiniela-release-"));
  try {
    await execa("tar", ["-x"], { cwd: sources, input: archive.stdout });
    await execa(process.execPath, ["tooling/run.js", "build-product"], { cwd: sources });
    for (const name of ["dist", "package.json"])
      await cp(join(sources, name), join(`${BUILT}.part`, name), { recursive: true });
    await rename(`${BUILT}.part`, BUILT);
    return BUILT;
  } finally {
    await rm(sources, { recursive: true });
  }
}
