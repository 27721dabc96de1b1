import { mkdir, symlink, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { runRspack } from "@quiniela/build-config/run-rspack";

export const CHECKOUT = fileURLToPath(new URL("../..", import.meta.url));

/** Builds the remote in `source` into `output`, as a deploy would. Each `buildId` makes a different build. */
export function buildRemote(source: string, output: string, buildId: string): Promise<void> {
  return runRspack(source, ["build", `--output-path=${output}`, "--env", `buildId=${buildId}`]);
}

/** Lays out a `charts` remote written outside the workspace, with the given source and an engine of its own. */
export async function writeOutsideRemote(
  folder: string,
  source: string,
  engine: { version: string; source: string },
): Promise<void> {
  const engineFolder = "node_modules/@quiniela/scoring-engine";
  const files = {
    "package.json": "{}",
    "rspack.config.ts": `import { remoteConfig } from "@quiniela/build-config";
      export default remoteConfig(import.meta.url, "charts");`,
    "src/remote.ts": source,
    [`${engineFolder}/package.json`]: JSON.stringify({
      name: "@quiniela/scoring-engine",
      version: engine.version,
      license: "MIT",
      main: "index.js",
    }),
    [`${engineFolder}/index.js`]: engine.source,
  };
  for (const [file, text] of Object.entries(files)) {
    await mkdir(dirname(join(folder, file)), { recursive: true });
    await writeFile(join(folder, file), text);
  }
  for (const name of ["react", "i18next", "@quiniela/build-config"]) {
    await symlink(join(CHECKOUT, "shell/node_modules", name), join(folder, "node_modules", name));
  }
}
