import { groupNames, groupsByPlayer, type Jornada, type Member, type TableQuery } from "@quiniela/domain";
import { GroupField, PeriodFields } from "@quiniela/game-ui";
import { useFetched, useHost, useJornadas, useStore } from "@quiniela/host";
import { Loaded } from "@quiniela/ui";
import type { ReactNode } from "react";
import { fetchPastSeason } from "../commands/groups";

interface TableChoice {
  readonly query: TableQuery;
  readonly onChange: (query: TableQuery) => void;
}

/** Which of the current season's tables is meant. */
export function TableFields(choice: TableChoice): ReactNode {
  const jornadas = useJornadas();
  const members = useStore(useHost().pool.members);
  return <Fields {...choice} jornadas={jornadas} members={members.status === "ready" ? members.value : []} />;
}

/** The same for a finished season, with the groups that it finished with. */
export function PastTableFields({
  seasonId,
  ...choice
}: TableChoice & { readonly seasonId: string }): ReactNode {
  const host = useHost();
  const season = useFetched(() => fetchPastSeason(host, seasonId), seasonId);
  return <Loaded from={season}>{(facts) => <Fields {...choice} {...facts} />}</Loaded>;
}

function Fields({
  jornadas,
  members,
  ...choice
}: TableChoice & { readonly jornadas: readonly Jornada[]; readonly members: readonly Member[] }): ReactNode {
  return (
    <PeriodFields {...choice} jornadas={jornadas} offersSeason>
      <GroupField {...choice} groups={groupNames(groupsByPlayer(members))} />
    </PeriodFields>
  );
}
