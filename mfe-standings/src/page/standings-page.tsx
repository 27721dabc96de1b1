import { hasResults, type StandingsReply } from "@quiniela/domain";
import { Columns, Loaded, Loading, onDemand, Slot, Stack, useJornadas } from "@quiniela/ui";
import { type ReactNode, useDeferredValue } from "react";
import { Adjustments } from "./adjustments";
import { SeasonTable } from "./season-table";
import { useServerTable } from "./server-table";
import { TableTitle } from "./table-title";
import { useTable } from "./use-table";

export const WhoCanWin = onDemand<object>(
  async () => ({ default: (await import("../race/who-can-win")).WhoCanWin }),
  null,
);
const LatestRecap = onDemand(() => import("../recap/latest-recap"), null);

export function StandingsPage(): ReactNode {
  const serverTable = useServerTable();
  // Whatever else the page fetches would share the line with the server's table, so all of it waits.
  if (serverTable === "awaited") {
    return (
      <Columns isEven>
        <Stack>
          <TableTitle as="h1" />
          <Loading />
        </Stack>
      </Columns>
    );
  }
  return (
    <Columns isEven>
      <Table meanwhile={serverTable} />
      <Side />
    </Columns>
  );
}

function Table({ meanwhile }: { readonly meanwhile?: StandingsReply }): ReactNode {
  const table = useTable(meanwhile);
  return (
    <Stack>
      <TableTitle as="h1" isProvisional={table.status === "ready" && table.value.isProvisional} />
      <Loaded from={table}>{({ rows }) => <SeasonTable rows={rows} />}</Loaded>
      <Adjustments />
    </Stack>
  );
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
