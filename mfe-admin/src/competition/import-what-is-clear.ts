import {
  isOtherSeason,
  isWritten,
  type JornadaPlan,
  planImport,
  type Reading,
  unknownSpellings,
} from "@quiniela/importers/portable";
import type { Host } from "@quiniela/remote-contract";
import { applyImport, fetchImportMemory } from "../commands/imports";
import { importTarget, revisionsOf } from "../import/import-target";

interface Outcome {
  /** How many jornadas it created or changed. */
  readonly written: number;
  /** Whether anything is left that only the organiser can settle. */
  readonly needsReview: boolean;
}

/** Imports with no preview, unless the dates or the teams' names are in doubt. Doubtful scores are left out. */
export async function importWhatIsClear(
  host: Host,
  { jornadas: read, questions }: Reading,
): Promise<Outcome> {
  const memory = await fetchImportMemory(host);
  const [season, jornadas] = [host.pool.season.get(), host.pool.jornadas.get()];
  const target = importTarget(memory, season, jornadas, host.pool.now());
  if (questions.length > 0 || isOtherSeason(read, jornadas) || unknownSpellings(read, target).length > 0) {
    return { written: 0, needsReview: true };
  }

  const plan = planImport(read, target);
  const written = plan.jornadas.filter(isWritten).length;
  if (written > 0) {
    const revisions = revisionsOf(season, jornadas);
    await applyImport(host, { seasonId: season.id, revisions, jornadas: read, choices: {} });
  }
  return { written, needsReview: plan.jornadas.some(waits) };
}

function waits({ type, date, clashes, matches }: JornadaPlan): boolean {
  return type === null || date === null || clashes.length > 0 || matches.some((match) => match.doubtfulScore);
}
