import { mapLoadable, useFetched, useHost, useJornadas, useSeason } from "@quiniela/host";
import type { ImportRequest, ImportTarget } from "@quiniela/importers/portable";
import type { Loadable } from "@quiniela/remote-contract";
import { fetchImportMemory } from "../commands/imports";
import { importTarget, revisionsOf } from "./import-target";

/** The season as an import meets it, and the revisions that it stands on. */
export function useImportTarget(): { target: Loadable<ImportTarget>; revisions: ImportRequest["revisions"] } {
  const host = useHost();
  const season = useSeason();
  const jornadas = useJornadas();
  const revisions = revisionsOf(season, jornadas);
  const memory = useFetched(() => fetchImportMemory(host), JSON.stringify(revisions));
  const target = mapLoadable(memory, (remembered) =>
    importTarget(remembered, season, jornadas, host.pool.now()),
  );
  return { target, revisions };
}
