import { expect, test } from "vitest";
import { workspacePackages } from "../workspace";
import { importViolations } from "./import-violations";
import { specifiersIn } from "./specifiers-in";

const packages = workspacePackages();
const nameOf = (folder) => packages.find((item) => item.folder === folder).name;

test.each([
  ["mfe-charts/src/a.tsx", `import { a } from "${nameOf("shell")}"; <p />`, "imports an app"],
  ["mfe-charts/src/a.ts", `export * from "${nameOf("mfe-admin")}/src/a"`, "imports an app"],
  ["shell/src/a.ts", `void import("${nameOf("mfe-admin")}")`, "imports an app"],
  ["packages/ui/src/a.ts", `import type { A } from "${nameOf("pocketbase")}"`, "imports an app"],
  ["packages/ui/src/a.ts", `type A = import("${nameOf("cli")}").A`, "imports an app"],
  ["scoring-engine/src/a.ts", `import "node:fs"`, "the engine imports nothing"],
  ["scoring-engine/src/a.ts", `export { a } from "@quiniela/domain"`, "the engine imports nothing"],
  ["shell/src/a.ts", `import PocketBase from "pocketbase"`, "only packages/client"],
  ["mfe-admin/src/a.ts", `import { a } from "@quiniela/client"`, "through its host"],
  ["mfe-admin/src/a.ts", `import "../../packages/ui/src/a"`, "stays in its package"],
  ["packages/ui/src/a.test.ts", `import "../../ui-kit/a"`, "stays in its package"],
])("%s may not say %s", (file, source, rule) => {
  expect(importViolations(file, specifiersIn(file, source), packages)).toEqual([
    expect.stringContaining(rule),
  ]);
});

test.each([
  ["mfe-charts/src/a/b.ts", `import "@quiniela/ui"; import "@quiniela/scoring-engine"; import "../c"`],
  ["packages/client/src/a.ts", `import "pocketbase"`],
  ["pocketbase/src/a.test.ts", `import "pocketbase"`],
  ["scoring-engine/src/a.test.ts", `import "vitest"; import "./a"`],
  ["shell/src/a.ts", `const text = 'import "pocketbase"'`],
])("%s may say %s", (file, source) => {
  expect(importViolations(file, specifiersIn(file, source), packages)).toEqual([]);
});
