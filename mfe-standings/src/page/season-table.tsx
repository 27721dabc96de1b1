import {
  Callout,
  Card,
  Empty,
  icons,
  NameSearchField,
  ShowMore,
  useLongList,
  useMovementWords,
  useNameSearch,
} from "@quiniela/ui";
import { memo, type ReactNode } from "react";
import { StandingsTable, type TableLabels } from "../table/standings-table";
import { tableLabels } from "../table/table-texts";
import { useT } from "../texts";
import { playerLink } from "./player-link";
import type { SeasonRow } from "./season-rows";
import { useFocusOnPlayer } from "./use-focus-on-player";

const ROWS_AT_A_TIME = 30;

/** The top of the table, as much more as is asked for, and always the reader's own row. */
export const SeasonTable = memo(function SeasonTable({
  rows,
  myId,
}: {
  readonly rows: readonly SeasonRow[];
  readonly myId: string;
}): ReactNode {
  const t = useT();
  const search = useNameSearch(rows);
  const list = useLongList(search.found, ROWS_AT_A_TIME, ({ id }) => id === myId);
  const movement = useMovementWords();
  const followPlayer = useFocusOnPlayer();
  if (rows.length === 0) return <Empty icon={icons.trophy}>{t("standings.empty")}</Empty>;

  const labels: TableLabels = {
    ...tableLabels(t),
    movement,
  };
  const myRow = rows.find(({ id }) => id === myId);

  return (
    <>
      {search.isOffered && myRow && (
        <Callout>
          {t("standings.myPlace", { rank: myRow.rank, players: rows.length, count: myRow.score })}
        </Callout>
      )}
      <NameSearchField search={search} />
      {list.visible.length > 0 && (
        <Card isFlush onFocus={followPlayer}>
          <StandingsTable
            rows={list.visible}
            labels={labels}
            own={{ id: myId, label: t("common.you") }}
            link={playerLink}
          />
          <ShowMore list={list} />
        </Card>
      )}
    </>
  );
});
