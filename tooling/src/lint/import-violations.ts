import { posix } from "node:path";
import type { WorkspacePackage } from "../workspace";

type Package = Pick<WorkspacePackage, "name" | "folder">;

interface Import {
  readonly file: string;
  readonly specifier: string;
  /** The folder of the package that imports. */
  readonly from?: string;
  /** The folder of the workspace package that is imported, if it is one. */
  readonly to?: string;
}

const ENGINE = "scoring-engine";
const MAY_USE_SDK = ["packages/client", "packages/seed", "packages/test-rig", "cli", "e2e"];
/** The npm scripts check Node's version before any package is installed, and the command states the root's. */
const MAY_LEAVE = ["tooling/run.js ../cli/src/old-node-advice.js", "cli/src/program.ts ../../package.json"];

const isLibrary = (folder: string) => folder === ENGINE || folder.startsWith("packages/");
const isTest = (file: string) => /\.(test|spec)\.tsx?$|\/tests?\//.test(file);
const isRelative = (specifier: string) => /^[./]/.test(specifier);

/** Each rule, with the test for an import that breaks it. */
const RULES: Readonly<Record<string, (item: Import) => boolean>> = {
  "a relative import stays in its package": ({ file, specifier, from, to }) =>
    isRelative(specifier) && to !== from && !MAY_LEAVE.includes(`${file} ${specifier}`),
  "nothing imports an app, so move what is shared to a package": ({ specifier, from, to }) =>
    !isRelative(specifier) && to !== undefined && to !== from && !isLibrary(to),
  "the engine imports nothing": ({ file, specifier, from }) =>
    from === ENGINE && !isRelative(specifier) && !isTest(file),
  "only packages/client talks to PocketBase": ({ file, specifier, from = "" }) =>
    /^pocketbase(\/|$)/.test(specifier) && !MAY_USE_SDK.includes(from) && !isTest(file),
  "a remote reaches the server through its host": ({ file, from = "", to }) =>
    from.startsWith("mfe-") && to === "packages/client" && !isTest(file),
};

/** One line for each boundary that a file's imports cross. Paths are relative to the root. */
export function importViolations(
  file: string,
  specifiers: readonly string[],
  packages: readonly Package[],
): string[] {
  const holding = (path: string) => packages.find(({ folder }) => `${path}/`.startsWith(`${folder}/`));
  return specifiers.flatMap((specifier) => {
    const target = isRelative(specifier)
      ? holding(posix.join(posix.dirname(file), specifier))
      : packages.find(({ name }) => `${specifier}/`.startsWith(`${name}/`));
    const item = { file, specifier, from: holding(file)?.folder, to: target?.folder };
    return Object.entries(RULES)
      .filter(([, isBrokenBy]) => isBrokenBy(item))
      .map(([rule]) => `${file} imports ${specifier}: ${rule}.`);
  });
}
