import { readFileSync } from "node:fs";
import { join } from "node:path";
import { filesIn, ROOT, workspacePackages } from "../workspace";
import { importViolations } from "./import-violations";
import { lockfileViolations } from "./lockfile-violations";

/** Checks what no linter knows: which package may import which, and that any registry can serve the lockfile. */
export function checkWorkspace(): void {
  const read = (file: string) => readFileSync(join(ROOT, file), "utf8");
  const packages = workspacePackages();
  const sources = packages
    .flatMap(({ folder }) => filesIn(join(ROOT, folder)).map((file) => `${folder}/${file}`))
    .filter((file) => /\.[jt]sx?$/.test(file));
  const violations = [
    ...sources.flatMap((file) => importViolations(file, read(file), packages)),
    ...lockfileViolations(read("pnpm-lock.yaml")),
  ];
  if (violations.length > 0) throw new Error(violations.join("\n"));
  console.log(`Checked the imports of ${sources.length} files.`);
}
