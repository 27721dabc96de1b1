import type { CompetitionChoice, CompetitionFile, Listed } from "@quiniela/importers/competitions";
import type { Host } from "@quiniela/remote-contract";
import { write } from "./write";

const ROUTE = "/api/quiniela/competition";

export function fetchCompetitionFile(host: Host, { id, year }: Listed): Promise<CompetitionFile> {
  return host.server.call(`${ROUTE}/file`, { query: { id, year } });
}

export function chooseCompetition(host: Host, choice: CompetitionChoice): Promise<void> {
  return write(host, ROUTE, { method: "PATCH", body: choice });
}
