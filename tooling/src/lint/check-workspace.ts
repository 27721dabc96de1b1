import { readFileSync } from "node:fs";
import { join } from "node:path";
import { filesIn, ROOT, workspacePackages } from "../workspace";
import { circleViolations } from "./circle-violations";
import { importViolations } from "./import-violations";
import { lockfileViolations } from "./lockfile-violations";
import { specifiersIn } from "./specifiers-in";

/** Checks what no linter knows: what may import what, and that any registry can serve the lockfile. */
export function checkWorkspace(): void {
  const read = (file: string) => readFileSync(join(ROOT, file), "utf8");
  const packages = workspacePackages();
  const sources = packages
    .flatMap(({ folder }) => filesIn(join(ROOT, folder)).map((file) => `${folder}/${file}`))
    .filter((file) => /\.[jt]sx?$/.test(file));
  const imports = new Map(sources.map((file) => [file, specifiersIn(file, read(file))]));
  const violations = [
    ...[...imports].flatMap(([file, specifiers]) => importViolations(file, specifiers, packages)),
    ...circleViolations(imports),
    ...lockfileViolations(read("pnpm-lock.yaml")),
  ];
  if (violations.length > 0) throw new Error(violations.join("\n"));
  console.log(`Checked the imports of ${sources.length} files.`);
}
