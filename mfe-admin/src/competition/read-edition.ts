import { type Listed, resolveListed } from "@quiniela/importers/competitions";
import type { Answers, Reading } from "@quiniela/importers/portable";
import type { Host } from "@quiniela/remote-contract";
import { fetchCompetitionFile } from "../commands/competition";

/** openfootball's rounds are the real ones, however long a postponement makes them. */
const AS_WRITTEN: Answers = { oddYear: "written", longRound: "together", oddRounds: "written" };

/** Has the server fetch an edition's file, and reads it with the answers that the list knows. */
export async function readEdition(host: Host, listed: Listed): Promise<Reading> {
  const { zone, year } = resolveListed(listed).edition;
  const [{ text }, { readFixtures }] = await Promise.all([
    fetchCompetitionFile(host, listed),
    import("@quiniela/importers"),
  ]);
  const { minutes } = host.pool.season.get();
  return readFixtures(text, { minutes, language: host.language.get(), zone, year, ...AS_WRITTEN });
}
