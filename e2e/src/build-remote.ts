import { mkdir, symlink, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { compile, remoteConfig } from "@quiniela/build-config";
import type { RemoteKey } from "@quiniela/site";
import type { Configuration } from "@rspack/core";

export const CHECKOUT = fileURLToPath(new URL("../..", import.meta.url));

/** Builds the remote in `source` into `output`, as a deploy would. Each `buildId` makes a different build. */
export async function buildRemote(
  key: RemoteKey,
  source: string,
  output: string,
  buildId: string,
): Promise<void> {
  const configUrl = pathToFileURL(join(source, "rspack.config.ts")).href;
  const config = remoteConfig(configUrl, key)("production", buildId) as Configuration;
  await compile({ ...config, output: { ...config.output, path: output, clean: true } });
}

/** Lays out a remote written outside the workspace, with the given source and an engine of its own. */
export async function writeOutsideRemote(
  folder: string,
  source: string,
  engine: { version: string; source: string },
): Promise<void> {
  const engineFolder = "node_modules/@quiniela/scoring-engine";
  const files = {
    "package.json": "{}",
    "src/remote.ts": source,
    [`${engineFolder}/package.json`]: JSON.stringify({
      name: "@quiniela/scoring-engine",
      version: engine.version,
      main: "index.js",
    }),
    [`${engineFolder}/index.js`]: engine.source,
  };
  for (const [file, text] of Object.entries(files)) {
    await mkdir(dirname(join(folder, file)), { recursive: true });
    await writeFile(join(folder, file), text);
  }
  for (const name of ["react", "i18next"]) {
    await symlink(join(CHECKOUT, "shell/node_modules", name), join(folder, "node_modules", name));
  }
}
