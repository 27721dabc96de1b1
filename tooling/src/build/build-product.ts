import { availableParallelism } from "node:os";
import pMap from "p-map";
import { assemble, DIST } from "./assemble";
import { buildPart } from "./build-part";
import { checkVisits } from "./check-visits";
import { PARTS } from "./parts";
import { whenStale } from "./when-stale";

/** Builds what changed, of all that `quiniela serve` needs. */
export async function buildProduct(): Promise<void> {
  const sources = await pMap(PARTS, buildPart, { concurrency: availableParallelism() });
  // A running server reads from `dist`, so it is left alone when it is already right.
  await whenStale(DIST, sources.join(), assemble);
  checkVisits();
}
