import { useScoredSeason, useSession } from "@quiniela/host";
import { Loaded, Page, Spoken } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useT } from "../texts";
import { SeasonCharts } from "./season-charts";

export function ChartsPage(): ReactNode {
  const t = useT();
  const me = useSession();
  const scored = useScoredSeason();
  return (
    <Page isWide>
      <Spoken as="h1">{t("charts.title")}</Spoken>
      <Loaded from={scored}>{(season) => <SeasonCharts season={season} myId={me.id} />}</Loaded>
    </Page>
  );
}
