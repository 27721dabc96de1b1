import { Badge, Loaded, Note, onDemand, Page, Slot, Stack, TitleRow, useSession } from "@quiniela/ui";
import type { ReactNode } from "react";
import { WhoCanWin } from "../race/who-can-win";
import { useT } from "../texts";
import { Adjustments } from "./adjustments";
import { SeasonTable } from "./season-table";
import { useTable } from "./use-table";

const LatestRecap = onDemand(() => import("../recap/latest-recap"), null);

export function StandingsPage(): ReactNode {
  const t = useT();
  const me = useSession();
  const table = useTable();
  const { latest, isProvisional } = table.status === "ready" ? table.value : {};

  return (
    <Page>
      <Stack>
        <TitleRow>
          <h1>{t("standings.title")}</h1>
          {isProvisional ? (
            <Badge tone="alert">{t("standings.live")}</Badge>
          ) : (
            latest && <After name={latest.name} />
          )}
        </TitleRow>
        {isProvisional && <Note>{t("standings.asItStands")}</Note>}
        <Loaded from={table}>{({ rows }) => <SeasonTable rows={rows} myId={me.id} />}</Loaded>
        <WhoCanWin />
        <Adjustments />
      </Stack>
      {latest && <LatestRecap />}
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
