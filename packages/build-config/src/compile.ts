import { promisify } from "node:util";
import { type Configuration, type MultiStats, rspack } from "@rspack/core";

/** Runs a build to its end. A warning fails it too. */
export async function compile(config: Configuration | Configuration[]): Promise<void> {
  const compiler = rspack([config].flat());
  const stats = (await promisify(compiler.run.bind(compiler))()) as MultiStats;
  await promisify(compiler.close.bind(compiler))();
  if (stats.hasErrors() || stats.hasWarnings()) throw new Error(stats.toString("errors-warnings"));
}
