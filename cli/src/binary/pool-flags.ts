import { join } from "node:path";
import { PACKAGE_FILES } from "../package-files";
import type { Settings } from "../settings";

/** What points the server's binary at a pool, whichever of its commands runs. */
export function poolFlags(settings: Settings): string[] {
  return [
    `--dir=${join(settings.data, "pb_data")}`,
    `--hooksDir=${PACKAGE_FILES.hooks}`,
    `--migrationsDir=${PACKAGE_FILES.migrations}`,
    "--dev=false",
    "--automigrate=false",
    "--hooksWatch=false",
  ];
}
