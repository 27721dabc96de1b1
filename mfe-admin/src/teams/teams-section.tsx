import { useFetched, useHost, useStore } from "@quiniela/host";
import type { ReactNode } from "react";
import { fetchTeamEdits } from "../commands/teams";
import { LastLoaded } from "../typing/last-loaded";
import { TeamList } from "./team-list";

export default function TeamsSection(): ReactNode {
  const host = useHost();
  const teams = useStore(host.pool.teams);
  const edits = useFetched(() => fetchTeamEdits(host), teams);
  return <LastLoaded from={edits}>{(reply) => <TeamList teams={teams} {...reply} />}</LastLoaded>;
}
