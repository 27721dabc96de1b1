import { assemble, DIST } from "../build/assemble";
import { buildPart } from "../build/build-part";
import { checkVisits } from "../build/check-visits";
import { PARTS } from "../build/parts";
import { whenStale } from "../build/when-stale";

/** Builds what changed, of all that `quiniela serve` needs. */
export async function run(): Promise<void> {
  const sources: string[] = [];
  for (const part of PARTS) sources.push(await buildPart(part));
  // A running server reads from `dist`, so it is left alone when it is already right.
  await whenStale(DIST, sources.join(), assemble);
  checkVisits();
}
