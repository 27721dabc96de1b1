import type { SyncReply } from "@quiniela/api";
import { memberId, type Rig } from "@quiniela/test-rig";
import { currentSeason, PAST, patch, post, type Regulars } from "./moves";

/** The season's first jornada and its picks, and all that the pool remembers for the next import. */
export async function importJornada({ admin }: Rig, { ana }: Regulars): Promise<void> {
  const season = await currentSeason(admin);
  const matches = [
    { teamA: "Vallès Athletic", teamB: "Norte", kickoff: PAST, result: { teamA: 0, teamB: 0 } },
  ];
  await post(admin, "import", {
    seasonId: season.id,
    revisions: { [season.id]: season.revision },
    jornadas: [{ name: "Imported", type: "League", date: PAST, matches }],
    choices: { shortNames: [{ spelling: "Vallès Athletic", name: "Vallès" }] },
  });
  const { jornadas } = await post<SyncReply>(admin, "sync");
  await post(admin, "picks-import", {
    players: [{ id: memberId(ana) }, { firstName: "Unclaimed" }],
    picks: Object.fromEntries(
      jornadas.flatMap((jornada) => jornada.matches).map(({ id }) => [id, "0-0,1-1"]),
    ),
  });

  await post(admin, "import/layouts", {
    layouts: { "fixtures:invented": { roles: ["teamA", null, "teamB"], hasHeader: true } },
  });
  await patch(admin, "competition", {
    competition: { id: "laliga", year: 2025 },
    skipped: { stages: ["third"], matchdays: 2 },
  });
}
