import { createHash } from "node:crypto";
import { readdirSync, readFileSync, realpathSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";

const BUILD_CONFIG = fileURLToPath(new URL("..", import.meta.url));
const ROOT = join(BUILD_CONFIG, "../..");

const NOT_BUILT = /^(node_modules|dist|test)$|\.(test\.ts|stories\.tsx|md)$/;

/** A hash of everything that the package in a folder is built from: itself, the packages it uses and the lockfile. */
export function fingerprint(folder: string): string {
  const packages = new Set([folder, BUILD_CONFIG].map((path) => realpathSync(path)));
  for (const path of packages) for (const used of workspacePackagesOf(path)) packages.add(used);

  const files = ["package.json", "pnpm-lock.yaml"].map((file) => join(ROOT, file));
  const hash = createHash("sha256");
  for (const file of [...files, ...[...packages].flatMap(sourcesIn).sort()]) {
    hash.update(relative(ROOT, file)).update(readFileSync(file));
  }
  return hash.digest("hex");
}

function workspacePackagesOf(folder: string): string[] {
  const { dependencies = {} } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) as {
    dependencies?: Record<string, string>;
  };
  return Object.entries(dependencies)
    .filter(([, range]) => range.startsWith("workspace:"))
    .map(([name]) => realpathSync(join(folder, "node_modules", name)));
}

function sourcesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !NOT_BUILT.test(name))
    .flatMap((entry) =>
      entry.isDirectory() ? sourcesIn(join(folder, entry.name)) : join(folder, entry.name),
    );
}
