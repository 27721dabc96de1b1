import { Card, Empty, icons, Note, ShowMore, useLongList, useTranslator } from "@quiniela/ui";
import type { ReactNode } from "react";
import type { SeasonRow } from "../season/season-rows";
import { LinkedTable } from "../season-table/linked-table";
import { groupTableLabels } from "../table/table-texts";
import { useT } from "../texts";

const ROWS_AT_A_TIME = 30;

interface GroupTableProps {
  readonly rows: readonly SeasonRow[];
  readonly myGroup: string | undefined;
  readonly pathOf: (group: string) => string;
}

/** Groups against each other. Each leads to its own table. */
export function GroupTable({ rows, myGroup, pathOf }: GroupTableProps): ReactNode {
  const t = useT();
  const labels = groupTableLabels(t, useTranslator().language);
  const list = useLongList(rows, ROWS_AT_A_TIME, ({ id }) => id === myGroup);
  if (rows.length === 0) return <Empty icon={icons.person}>{t("standings.noGroups")}</Empty>;
  return (
    <>
      <Card isFlush>
        <LinkedTable rows={list.visible} labels={labels} ownId={myGroup} pathOf={pathOf} />
        <ShowMore list={list} />
      </Card>
      <Note>{t("tables.meanNote")}</Note>
    </>
  );
}
