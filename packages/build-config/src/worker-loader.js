import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { rspack } from "@rspack/core";

/** Turns a worker's source into one script, by a build of its own with the `config` in its options. */
export default async function workerLoader() {
  const path = await mkdtemp(join(tmpdir(), "quiniela-worker-"));
  const compiler = rspack({
    ...this.getOptions().config,
    target: ["webworker", "es2022"],
    entry: this.resourcePath,
    output: { path, filename: "worker.js", asyncChunks: false },
    // The outer build minifies it.
    optimization: { minimize: false },
  });
  try {
    const stats = await promisify(compiler.run.bind(compiler))();
    for (const file of stats.compilation.fileDependencies) this.addDependency(file);
    if (stats.hasErrors() || stats.hasWarnings()) throw new Error(stats.toString("errors-warnings"));
    return await readFile(join(path, "worker.js"), "utf8");
  } finally {
    await promisify(compiler.close.bind(compiler))();
    await rm(path, { recursive: true });
  }
}
