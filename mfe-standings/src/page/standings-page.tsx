import type { StandingsReply } from "@quiniela/api";
import { hasResults, isLive } from "@quiniela/domain";
import { Slot, useHost, useJornadas, usePlayerGroups, useSession, useStore } from "@quiniela/host";
import { Columns, Loaded, Loading, onDemand, Stack } from "@quiniela/ui";
import { type ReactNode, useDeferredValue } from "react";
import { TableTabs, tabAt } from "../navigation/table-tabs";
import { GROUPS_SEGMENT } from "../paths";
import { useTable } from "../season/use-table";
import { SeasonTable } from "../season-table/season-table";
import { Adjustments } from "./adjustments";
import { useServerTable } from "./server-table";
import { TableTitle } from "./table-title";

export const WhoCanWin = onDemand<object>(
  async () => ({ default: (await import("../race/who-can-win")).WhoCanWin }),
  null,
);
const ChosenPage = onDemand(() => import("../chosen/chosen-page"));
const LatestRecap = onDemand(() => import("../recap/latest-recap"), null);

export function StandingsPage(): ReactNode {
  const serverTable = useServerTable();
  const { group } = useSession();
  // Whatever else the page fetches would share the line with the server's table, so all of it waits.
  if (serverTable === "awaited") {
    return (
      <Columns isEven>
        <Stack>
          <TableTitle as="h1" />
          <TableTabs current="" hasGroups={Boolean(group)} />
          <Loading />
        </Stack>
      </Columns>
    );
  }
  return (
    <Columns isEven>
      <Tables meanwhile={serverTable} />
      <Side />
    </Columns>
  );
}

function Tables({ meanwhile }: { readonly meanwhile?: StandingsReply }): ReactNode {
  const tab = tabAt(useStore(useHost().path));
  const { group } = useSession();
  const groups = usePlayerGroups();
  const isProvisional = useJornadas().some(isLive);
  const isOfSeason = !tab || tab === GROUPS_SEGMENT;
  const hasGroups = groups.status === "ready" ? Object.keys(groups.value).length > 0 : Boolean(group);
  return (
    <Stack>
      <TableTitle as="h1" isBare={!isOfSeason} isProvisional={isProvisional} />
      <TableTabs current={tab} hasGroups={hasGroups} />
      {tab ? <ChosenPage key={tab} /> : <Table meanwhile={meanwhile} />}
      {isOfSeason && <Adjustments />}
    </Stack>
  );
}

function Table({ meanwhile }: { readonly meanwhile?: StandingsReply }): ReactNode {
  const table = useTable(meanwhile);
  return <Loaded from={table}>{({ rows }) => <SeasonTable rows={rows} />}</Loaded>;
}

/** It is drawn once the table has been. */
function Side(): ReactNode {
  const isDue = useDeferredValue(true, false);
  const hasStarted = useJornadas().some(hasResults);
  return (
    isDue && (
      <Stack>
        {hasStarted && <WhoCanWin />}
        {hasStarted && <LatestRecap />}
        <Slot name="resultsBrowser" />
      </Stack>
    )
  );
}
