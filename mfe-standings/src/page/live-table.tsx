import { hasResults, isLive } from "@quiniela/domain";
import { useJornadas, useSession } from "@quiniela/host";
import { Card, Loaded, Stack } from "@quiniela/ui";
import type { ReactNode } from "react";
import { useTable } from "../season/use-table";
import { PoolTable } from "../season-table/pool-table";
import { TableTitle } from "./table-title";

const LEADERS = 10;

/** The leaders and the reader, for a place beside another page. It is silent until a match has a score. */
export function LiveTable(): ReactNode {
  return useJornadas().some((jornada) => hasResults(jornada) || isLive(jornada)) && <Leaders />;
}

function Leaders(): ReactNode {
  const myId = useSession().id;
  const table = useTable();
  return (
    <Stack>
      <TableTitle as="h2" isProvisional={table.status === "ready" && table.value.isProvisional} />
      <Loaded from={table}>
        {({ rows }) => (
          <Card isFlush>
            <PoolTable rows={rows.filter(({ id }, line) => line < LEADERS || id === myId)} />
          </Card>
        )}
      </Loaded>
    </Stack>
  );
}
