import { assemble, DIST } from "./assemble";
import { buildPart } from "./build-part";
import { checkVisits } from "./check-visits";
import { PARTS } from "./parts";
import { whenStale } from "./when-stale";

/** Builds what changed, of all that `quiniela serve` needs. */
export async function buildProduct(): Promise<void> {
  const sources: string[] = [];
  for (const part of PARTS) sources.push(await buildPart(part));
  // A running server reads from `dist`, so it is left alone when it is already right.
  await whenStale(DIST, sources.join(), assemble);
  checkVisits();
}
