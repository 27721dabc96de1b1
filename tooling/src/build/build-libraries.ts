import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import { fingerprint } from "@quiniela/build-config/fingerprint";
import { runRspack } from "@quiniela/build-config/run-rspack";
import { tool } from "../tool";
import { ROOT } from "../workspace";
import { LIBRARIES, LIBRARIES_OUTPUT } from "./parts";
import { whenStale } from "./when-stale";

const SCRATCH = join(ROOT, "tooling/dist/libraries");

/** Makes each export one module and one file of types, and writes its API report to `tooling/dist/libraries`. */
export async function buildLibraries(): Promise<void> {
  const sources = Object.values(LIBRARIES).map((folder) => fingerprint(join(ROOT, folder)));
  await whenStale(LIBRARIES_OUTPUT, sources.join(), async () => {
    console.error("Building the exports…");
    await runRspack(ROOT, ["build", "--config=tooling/rspack.libraries.config.ts"]);
    await emitDeclarations();
    for (const [name, folder] of Object.entries(LIBRARIES)) bundleTypes(name, folder);
  });
}

async function emitDeclarations(): Promise<void> {
  rmSync(SCRATCH, { recursive: true, force: true });
  mkdirSync(SCRATCH, { recursive: true });
  const project = {
    extends: join(ROOT, "tooling/tsconfig/neutral.json"),
    compilerOptions: {
      noEmit: false,
      declaration: true,
      emitDeclarationOnly: true,
      rootDir: ROOT,
      outDir: SCRATCH,
      paths: paths(ROOT),
    },
    files: Object.values(LIBRARIES).map((folder) => join(ROOT, folder, "src/index.ts")),
    include: [],
  };
  writeFileSync(join(SCRATCH, "tsconfig.json"), JSON.stringify(project));
  await tool("tooling", "tsc", ["--project", SCRATCH]);
}

function bundleTypes(name: string, folder: string): void {
  const entry = join(SCRATCH, folder, "src/index.d.ts");
  const compilerOptions = {
    lib: ["es2022"],
    types: [],
    module: "preserve",
    moduleResolution: "bundler",
    paths: paths(SCRATCH),
  };
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(ROOT, "package.json"),
    configObject: {
      projectFolder: SCRATCH,
      mainEntryPointFilePath: entry,
      newlineKind: "lf",
      compiler: { overrideTsconfig: { compilerOptions, files: [entry] } },
      dtsRollup: { enabled: true, untrimmedFilePath: join(LIBRARIES_OUTPUT, `${name}.d.ts`) },
      apiReport: {
        enabled: true,
        reportFileName: name,
        reportFolder: SCRATCH,
        reportTempFolder: SCRATCH,
        includeForgottenExports: true,
      },
    },
  });
  const { succeeded } = Extractor.invoke(config, {
    localBuild: true,
    messageCallback(message) {
      message.handled = String(message.logLevel) !== "error";
    },
  });
  if (!succeeded) throw new Error(`The types of ./${name} could not be bundled.`);
}

/** Reaching the other packages by path, not through `node_modules`, is what folds their types in. */
function paths(root: string): Record<string, string[]> {
  return {
    "@quiniela/domain": [join(root, "packages/domain/src/index")],
    "@quiniela/identity": [join(root, "packages/identity/src/index")],
    "@quiniela/scoring-engine": [join(root, "scoring-engine/src/index")],
  };
}
