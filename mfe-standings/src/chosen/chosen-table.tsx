import { groupingOf, isPeriod, type PlayerGroups, type TableQuery } from "@quiniela/domain";
import {
  allLoaded,
  mapLoadable,
  provisional,
  useInSlices,
  useJornadas,
  useScoredSeason,
  useSession,
} from "@quiniela/host";
import type { Loadable } from "@quiniela/remote-contract";
import { Empty, icons, LiveMark, Loaded, Note } from "@quiniela/ui";
import { type ReactNode, useDeferredValue, useMemo } from "react";
import { SeasonTable } from "../season-table/season-table";
import { useT } from "../texts";
import { type ChosenRows, chosenRanking } from "./chosen-ranking";
import { GroupTable } from "./group-table";

interface ChosenTableProps {
  readonly query: TableQuery;
  readonly groups: PlayerGroups;
  /** Of one group's table, for the same jornadas. */
  readonly pathOf: (group: string) => string;
}

/** The table of a period, of a group or of the groups against each other. Give it a key for each query. */
export function ChosenTable({ query, groups, pathOf }: ChosenTableProps): ReactNode {
  const t = useT();
  const myGroup = groups[useSession().id];
  const table = useChosenRows(query, groups);
  const isOfPeriod = isPeriod(query);

  return (
    <Loaded from={table}>
      {({ rows, isProvisional, hasStarted, omitsPoints }) =>
        isOfPeriod && !hasStarted ? (
          <Empty icon={icons.calendar}>{t("tables.notStarted")}</Empty>
        ) : (
          <>
            {isOfPeriod && isProvisional && <LiveMark>{t("standings.live")}</LiveMark>}
            {query.by ? (
              <GroupTable rows={rows} myGroup={myGroup} pathOf={pathOf} />
            ) : (
              <SeasonTable rows={rows} />
            )}
            {omitsPoints && <Note>{t("tables.matchesOnly")}</Note>}
          </>
        )
      }
    </Loaded>
  );
}

function useChosenRows({ group, by, from, to }: TableQuery, groups: PlayerGroups): Loadable<ChosenRows> {
  const jornadas = useJornadas();
  const confirmed = useScoredSeason();
  const live = useScoredSeason(provisional);
  const job = useMemo(() => {
    const choice = { jornadas, period: { from, to }, grouping: groupingOf(groups, { group, by }) };
    return mapLoadable(allLoaded([confirmed, live]), (seasons) => chosenRanking(...seasons, choice));
  }, [confirmed, live, jornadas, groups, group, by, from, to]);
  return useDeferredValue(useInSlices(job));
}
