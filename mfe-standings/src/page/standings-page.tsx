import {
  Loaded,
  mapLoadable,
  Note,
  Page,
  Slot,
  Stack,
  TitleRow,
  useScoredSeason,
  useSession,
} from "@quiniela/ui";
import { type ReactNode, useMemo } from "react";
import { LazyLatestRecap } from "../recap/lazy-latest-recap";
import { useT } from "../texts";
import { Adjustments } from "./adjustments";
import { seasonRows } from "./season-rows";
import { SeasonTable } from "./season-table";

export function StandingsPage(): ReactNode {
  const t = useT();
  const me = useSession();
  const season = useScoredSeason();
  const table = useMemo(() => mapLoadable(season, seasonRows), [season]);
  const latest = season.status === "ready" ? season.value.jornadas.at(-1) : undefined;

  return (
    <Page>
      <Stack>
        <TitleRow>
          <h1>{t("standings.title")}</h1>
          {latest && <After name={latest.name} />}
        </TitleRow>
        <Loaded from={table}>{(rows) => <SeasonTable rows={rows} myId={me.id} />}</Loaded>
        <Adjustments />
      </Stack>
      {latest && <LazyLatestRecap />}
      <Slot name="resultsBrowser" />
    </Page>
  );
}

function After({ name }: { name: string }): ReactNode {
  const t = useT();
  // Catalan and Spanish want an article, whose gender is known only for this word.
  const key = /^jornada\b/i.test(name) ? "standings.afterJornada" : "standings.afterRound";
  return <Note>{t(key, { name })}</Note>;
}
