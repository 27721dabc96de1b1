import { cpSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { ROOT } from "./run-command";

export type PackageFiles = Readonly<Record<string, string | Uint8Array>>;

/** Copies a built package into a folder, writes `files` into its `dist`, and resolves to that folder. */
export async function copyPackage(root: string, files: PackageFiles, from = ROOT): Promise<string> {
  // It has a thousand files, which the asynchronous copy takes several times as long over.
  for (const name of ["dist", "package.json"])
    cpSync(join(from, name), join(root, name), { recursive: true });
  for (const [name, content] of Object.entries(files)) {
    const path = join(root, "dist", name);
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, content);
  }
  return root;
}
