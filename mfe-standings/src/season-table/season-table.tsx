import { useSession } from "@quiniela/host";
import {
  Callout,
  Card,
  Empty,
  icons,
  NameSearchField,
  ShowMore,
  useLongList,
  useNameSearch,
} from "@quiniela/ui";
import { memo, type ReactNode } from "react";
import type { SeasonRow } from "../season/season-rows";
import { useT } from "../texts";
import { Podium } from "./podium";
import { StagedTable } from "./staged-table";

const ROWS_AT_A_TIME = 30;
/** Of a table too long to show whole. With more, the reader's own row would be far below. */
const LEADERS = 10;

/** The podium, the top of the table, as much more as is asked for, and always the reader's own row. */
export const SeasonTable = memo(function SeasonTable({
  rows,
}: {
  readonly rows: readonly SeasonRow[];
}): ReactNode {
  const t = useT();
  const myId = useSession().id;
  const search = useNameSearch(rows);
  const first = search.found.length > ROWS_AT_A_TIME ? LEADERS : ROWS_AT_A_TIME;
  const list = useLongList(search.found, ROWS_AT_A_TIME, ({ id }) => id === myId, first);
  if (rows.length === 0) return <Empty icon={icons.trophy}>{t("standings.empty")}</Empty>;
  const myRow = rows.find(({ id }) => id === myId);

  return (
    <>
      <Podium rows={rows} />
      {search.isOffered && myRow && (
        <Callout>
          {t("standings.myPlace", { rank: myRow.rank, players: rows.length, count: myRow.score })}
        </Callout>
      )}
      <NameSearchField search={search} />
      {list.visible.length > 0 && (
        <Card isFlush>
          <StagedTable rows={list.visible} />
          <ShowMore list={list} />
        </Card>
      )}
    </>
  );
});
