import { exportSeason } from "@quiniela/exporters";
import { Stack, useHost, useSeason, useStore } from "@quiniela/ui";
import type { ReactNode } from "react";
import { ExportCard } from "./export-card";
import { PicksImport } from "./picks-import";

/** Long enough for any browser to have started reading the file. */
const KEEP_FILE_MS = 60_000;

export default function DataSection(): ReactNode {
  const host = useHost();
  const seasons = [useSeason(), ...useStore(host.pool.finishedSeasons)];
  return (
    <>
      <ExportCard
        seasons={seasons}
        onExport={async (choice) => {
          const file = await exportSeason(host.server.call, { ...choice, language: host.language.get() });
          const href = URL.createObjectURL(file.content);
          Object.assign(document.createElement("a"), { href, download: file.name }).click();
          setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
        }}
      />
      <Stack>
        <PicksImport />
      </Stack>
    </>
  );
}
