import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { ROOT } from "../workspace";

/** Empties the `output` folder and makes it again, unless it was last made from the same `sources`. */
export async function whenStale(
  output: string,
  sources: string,
  make: () => void | Promise<void>,
): Promise<void> {
  const stamp = join(ROOT, "node_modules/.cache/built-from", `${relative(ROOT, output)}.txt`);
  if (existsSync(output) && existsSync(stamp) && readFileSync(stamp, "utf8") === sources) return;

  rmSync(stamp, { force: true });
  rmSync(output, { recursive: true, force: true });
  await make();
  mkdirSync(dirname(stamp), { recursive: true });
  writeFileSync(stamp, sources);
}
