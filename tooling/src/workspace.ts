import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

export interface WorkspacePackage {
  readonly name: string;
  /** Relative to the root. */
  readonly folder: string;
  readonly dependencies: readonly string[];
  readonly devDependencies: readonly string[];
}

interface PackageJson {
  readonly name: string;
  readonly dependencies?: object;
  readonly devDependencies?: object;
}

export function workspacePackages(): WorkspacePackage[] {
  const folders = [
    ...readdirSync(ROOT),
    ...readdirSync(join(ROOT, "packages")).map((name) => `packages/${name}`),
  ];
  return folders
    .filter((folder) => existsSync(join(ROOT, folder, "package.json")))
    .map((folder) => {
      const json = JSON.parse(readFileSync(join(ROOT, folder, "package.json"), "utf8")) as PackageJson;
      return {
        name: json.name,
        folder,
        dependencies: Object.keys(json.dependencies ?? {}),
        devDependencies: Object.keys(json.devDependencies ?? {}),
      };
    });
}

/** Every file below a folder, relative to it, leaving out what is installed or built. */
export function filesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    if (!entry.isDirectory()) return [entry.name];
    if (entry.name === "node_modules" || entry.name === "dist") return [];
    return filesIn(join(folder, entry.name)).map((file) => `${entry.name}/${file}`);
  });
}
