import { exportSeason } from "@quiniela/exporters";
import { useHost, useSeason, useStore } from "@quiniela/host";
import { Stack, saveFile } from "@quiniela/ui";
import type { ReactNode } from "react";
import { ExportCard } from "./export-card";
import { PicksImport } from "./picks-import";

export default function DataSection(): ReactNode {
  const host = useHost();
  const hasQuestions = useStore(host.pool.questions).length > 0;
  const seasons = [{ ...useSeason(), hasQuestions }, ...useStore(host.pool.finishedSeasons)];
  return (
    <>
      <ExportCard
        seasons={seasons}
        onExport={async (choice) => {
          const file = await exportSeason(host.server.call, { ...choice, language: host.language.get() });
          saveFile(file.content, file.name);
        }}
      />
      <Stack>
        <PicksImport />
      </Stack>
    </>
  );
}
