import { groupNames, isPeriod, type PlayerGroups, type TableQuery } from "@quiniela/domain";
import { GroupField, PeriodFields } from "@quiniela/game-ui";
import { useHost, useJornadas, usePlayerGroups, useStore } from "@quiniela/host";
import { Callout, Loaded } from "@quiniela/ui";
import { type ReactNode, useMemo } from "react";
import { tabAt } from "../navigation/table-tabs";
import { JORNADA_SEGMENT, PERIOD_SEGMENT } from "../paths";
import { useT } from "../texts";
import { ChosenTable } from "./chosen-table";
import { JornadaField } from "./jornada-field";
import { tableAt, tablePath } from "./table-address";

/** Any table but the season's own, under the fields that choose it. The choice is all in the address. */
export default function ChosenPage(): ReactNode {
  return <Loaded from={usePlayerGroups()}>{(groups) => <Chosen groups={groups} />}</Loaded>;
}

function Chosen({ groups }: { readonly groups: PlayerGroups }): ReactNode {
  const t = useT();
  const { navigate, path: paths } = useHost();
  const path = useStore(paths);
  const jornadas = useJornadas();
  const names = useMemo(() => groupNames(groups), [groups]);
  const tab = tabAt(path);
  const { query, isFound } = tableAt(path, jornadas, names);
  const choose = (chosen: TableQuery) => navigate(tablePath(tab, chosen));
  const who = <GroupField groups={names} query={query} onChange={choose} offersEveryone={isPeriod(query)} />;

  return (
    <>
      {!isFound && <Callout tone="warning">{t("tables.unknown")}</Callout>}
      {tab === JORNADA_SEGMENT && query.from && (
        <JornadaField
          jornadas={jornadas}
          id={query.from}
          onChange={(id) => choose({ ...query, from: id, to: id })}
        />
      )}
      {tab === PERIOD_SEGMENT ? (
        <PeriodFields jornadas={jornadas} query={query} onChange={choose}>
          {who}
        </PeriodFields>
      ) : (
        who
      )}
      <ChosenTable
        key={tablePath(tab, query)}
        query={query}
        groups={groups}
        pathOf={(group) => tablePath(tab, { ...query, group })}
      />
    </>
  );
}
