import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { filesIn, ROOT, workspacePackages } from "../workspace";

const NOT_BUILT = /\.(test\.ts|stories\.tsx|md)$/;

/** A hash of everything that a package is built from: itself, the packages it uses and the lockfile. */
export function fingerprint(folder: string): string {
  const packages = workspacePackages();
  const sources = new Set(packages.filter((item) => [folder, "packages/build-config"].includes(item.folder)));
  for (const { dependencies } of sources) {
    for (const item of packages) if (dependencies.includes(item.name)) sources.add(item);
  }

  const files = [...sources].flatMap((item) =>
    filesIn(join(ROOT, item.folder)).map((file) => join(item.folder, file)),
  );
  const hash = createHash("sha256");
  for (const file of ["package.json", "pnpm-lock.yaml", ...files.sort()]) {
    if (!NOT_BUILT.test(file)) hash.update(file).update(readFileSync(join(ROOT, file)));
  }
  return hash.digest("hex");
}
