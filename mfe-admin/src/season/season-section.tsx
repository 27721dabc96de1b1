import { useHost, useSeason } from "@quiniela/ui";
import type { ReactNode } from "react";
import { editSeason } from "../commands/seasons";
import { useT } from "../texts";
import { SeasonForm } from "./season-form";

export default function SeasonSection(): ReactNode {
  const t = useT();
  const host = useHost();
  const season = useSeason();
  return (
    <SeasonForm
      key={season.id}
      season={season}
      onSave={async (changes) => {
        await editSeason(host, season.id, changes);
        host.notify({ tone: "success", text: t("season.done") });
      }}
    />
  );
}
