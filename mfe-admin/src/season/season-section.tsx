import { useHost, useSeason } from "@quiniela/host";
import { Stack } from "@quiniela/ui";
import type { ReactNode } from "react";
import { Adjustments } from "../adjustments/adjustments";
import { editSeason } from "../commands/seasons";
import { useT } from "../texts";
import { SeasonForm } from "./season-form";
import { SeasonTurnover } from "./season-turnover";
import { useFixedSettings } from "./use-fixed-settings";

export default function SeasonSection(): ReactNode {
  const t = useT();
  const host = useHost();
  const season = useSeason();
  const fixed = useFixedSettings();
  return (
    <Stack>
      <SeasonForm
        key={season.id}
        season={season}
        fixed={fixed}
        onSave={async (changes) => {
          await editSeason(host, season.id, changes);
          host.notify({ tone: "success", text: t("season.done") });
        }}
      />
      <Adjustments />
      <SeasonTurnover />
    </Stack>
  );
}
