import { hasLocks, type Roster, type StandingsReply, type SyncReply } from "@quiniela/domain";
import type { Titles } from "@quiniela/importers/own-format";
import type { Sheet } from "@quiniela/scoring-engine";
import { pickRows, type Rows, resultRows, standingsRows } from "./season-rows";

export const EXPORT_KINDS = ["standings", "results", "picks"] as const;

export type ExportKind = (typeof EXPORT_KINDS)[number];

/** Calls the pool's server as a member. */
export type Fetch = <Reply>(
  path: string,
  options: { method?: "POST"; query?: Record<string, string>; body?: object },
) => Promise<Reply>;

const API = "/api/quiniela";

/** Picks come from sheets, which hold only locked matches, so no open pick or joker can be among them. */
export async function fetchRows(
  fetch: Fetch,
  seasonId: string,
  kind: ExportKind,
  titles: Titles,
): Promise<Rows> {
  const query = { season: seasonId };
  const fetchRoster = () => fetch<Roster>(`${API}/roster`, { query });
  const { season, jornadas } = await fetch<SyncReply>(`${API}/sync`, { method: "POST", body: { seasonId } });
  if (kind === "results") return resultRows(jornadas, titles);
  if (kind === "standings") {
    const { rows } = await fetch<StandingsReply>(`${API}/standings`, { query });
    return standingsRows(rows, await fetchRoster(), season, titles);
  }

  const shown = jornadas.filter(hasLocks).map(async (jornada) => ({
    ...jornada,
    sheet: await fetch<Sheet>(`${API}/jornadas/${jornada.id}/sheet`, {
      query: { hash: jornada.sheetHash },
    }),
  }));
  return pickRows(await Promise.all(shown), (await fetchRoster()).members, season, titles);
}
