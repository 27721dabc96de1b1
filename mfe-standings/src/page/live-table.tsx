import { Card, LiveMark, Loaded, Stack, TitleRow, useMovementWords, useSession } from "@quiniela/ui";
import type { ReactNode } from "react";
import { StandingsTable } from "../table/standings-table";
import { tableLabels } from "../table/table-texts";
import { useT } from "../texts";
import { playerLink } from "./player-link";
import { useTable } from "./use-table";

const LEADERS = 10;

/** The leaders and the reader, for a place beside another page. */
export function LiveTable(): ReactNode {
  const t = useT();
  const me = useSession();
  const movement = useMovementWords();
  const table = useTable();
  return (
    <Stack>
      <TitleRow>
        <h2>{t("standings.title")}</h2>
        {table.status === "ready" && table.value.isProvisional && <LiveMark>{t("standings.live")}</LiveMark>}
      </TitleRow>
      <Loaded from={table}>
        {({ rows }) => (
          <Card isFlush>
            <StandingsTable
              rows={rows.filter(({ id }, line) => line < LEADERS || id === me.id)}
              labels={{ ...tableLabels(t), movement }}
              own={{ id: me.id, label: t("common.you") }}
              link={playerLink}
            />
          </Card>
        )}
      </Loaded>
    </Stack>
  );
}
