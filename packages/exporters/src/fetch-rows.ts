import type { Roster, SyncReply } from "@quiniela/api";
import { type AnswersReply, hasLocks } from "@quiniela/domain";
import type { Titles } from "@quiniela/importers/own-format";
import type { Sheet } from "@quiniela/scoring-engine";
import { answerRows } from "./answer-rows";
import { pickRows, type Rows, resultRows } from "./season-rows";

export const EXPORT_KINDS = ["standings", "results", "picks", "answers"] as const;

export type ExportKind = (typeof EXPORT_KINDS)[number];

/** Calls the pool's server as a member. */
export type Fetch = <Reply>(
  path: string,
  options: { method?: "POST"; query?: Record<string, string>; body?: object },
) => Promise<Reply>;

export const API = "/api/quiniela";

/** Picks come from sheets, which hold only locked matches, so no open pick or joker can be among them. */
export async function fetchRows(
  fetch: Fetch,
  seasonId: string,
  kind: Exclude<ExportKind, "standings">,
  titles: Titles,
): Promise<Rows> {
  const synced = await fetch<SyncReply>(`${API}/sync`, { method: "POST", body: { seasonId } });
  const { season, jornadas, questions = [] } = synced;
  if (kind === "results") return resultRows(jornadas, titles);

  const { members } = await fetch<Roster>(`${API}/roster`, { query: { season: seasonId } });
  if (kind === "answers") {
    const closed = questions
      .filter(({ isClosed }) => isClosed)
      .map(async (question) => ({
        ...question,
        ...(await fetch<AnswersReply>(`${API}/questions/${question.id}/answers`, {})),
      }));
    return answerRows(await Promise.all(closed), members, titles);
  }

  const shown = jornadas.filter(hasLocks).map(async (jornada) => ({
    ...jornada,
    sheet: await fetch<Sheet>(`${API}/jornadas/${jornada.id}/sheet`, {
      query: { hash: jornada.sheetHash },
    }),
  }));
  return pickRows(await Promise.all(shown), members, season, titles);
}
