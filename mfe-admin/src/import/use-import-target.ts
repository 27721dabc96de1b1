import type { ImportRequest, ImportTarget } from "@quiniela/importers/portable";
import type { Loadable } from "@quiniela/remote-contract";
import { mapLoadable, useFetched, useHost, useJornadas, useSeason } from "@quiniela/ui";
import { fetchImportMemory } from "../commands/imports";

/** The season as an import meets it, and the revisions that it stands on. */
export function useImportTarget(): { target: Loadable<ImportTarget>; revisions: ImportRequest["revisions"] } {
  const host = useHost();
  const season = useSeason();
  const jornadas = useJornadas();
  const revisions = Object.fromEntries([season, ...jornadas].map(({ id, revision }) => [id, revision]));
  const memory = useFetched(() => fetchImportMemory(host), JSON.stringify(revisions));
  const target = mapLoadable(memory, (remembered) => ({
    ...remembered,
    jornadas,
    types: season.ruleset.types,
    lock: season.lock,
    now: host.pool.now(),
  }));
  return { target, revisions };
}
