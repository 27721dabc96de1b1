import type { TeamEdit, TeamsReply } from "@quiniela/domain";
import type { Host } from "@quiniela/remote-contract";
import { write } from "./write";

const TEAMS = "/api/quiniela/teams";

export function fetchTeamEdits(host: Host): Promise<TeamsReply> {
  return host.server.call(TEAMS);
}

/** With `null`, the team has the catalogue's facts again. */
export function editTeam(host: Host, name: string, facts: TeamEdit | null): Promise<void> {
  return write(host, TEAMS, { method: "POST", body: { name, facts } });
}
