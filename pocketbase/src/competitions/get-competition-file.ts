import { Refusal } from "@quiniela/domain";
import { type CompetitionFile, resolveListed } from "@quiniela/importers/competitions";
import { fetchOutside } from "../platform/fetch-outside";
import { queryParam } from "../platform/read-body";
import { replyJson } from "../platform/reply";

const OPENFOOTBALL = "https://raw.githubusercontent.com/openfootball";

/** Fetches an edition's file for the admin's browser to read. Only the list's own paths are ever asked for. */
export function getCompetitionFile(event: RequestEvent): void {
  const { edition } = resolveListed({ id: queryParam(event, "id"), year: Number(queryParam(event, "year")) });
  const address = $os.getenv("QUINIELA_OPENFOOTBALL_URL") || OPENFOOTBALL;
  for (const path of edition.paths) {
    const reply = fetchOutside(`${address}/${path}`);
    if ("failure" in reply) throw new Refusal(`competition_${reply.failure}`);
    if (reply.status === 200) return replyJson(event, { path, text: reply.text } satisfies CompetitionFile);
    if (reply.status !== 404) throw new Refusal("competition_unreachable");
  }
  throw new Refusal("competition_missing");
}
