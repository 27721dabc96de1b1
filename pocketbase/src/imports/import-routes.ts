import { type Account, Refusal } from "@quiniela/domain";
import { parseImportRequest } from "@quiniela/importers/portable";
import { readBody } from "../platform/read-body";
import { replyJson } from "../platform/reply";
import { inTransaction } from "../platform/transaction";
import { findImportMemory } from "../stored/import-memory";
import { revisionsIn } from "../stored/jornadas";
import { findSeason, findWritableSeason } from "../stored/seasons";
import { applyImport } from "./apply-import";
import { findLayouts } from "./table-layouts";

export function getImportMemory(event: RequestEvent): void {
  const memory = findImportMemory(event.app, findSeason(event.app).season.id);
  replyJson(event, { ...memory, layouts: findLayouts(event.app) });
}

/** Applies a previewed import, unless the season has changed since the preview. */
export function postImport(event: RequestEvent, admin: Account): void {
  const { seasonId, revisions, jornadas, choices } = parseImportRequest(readBody(event));
  const summary = inTransaction(event.app, (tx) => {
    const season = findWritableSeason(tx, seasonId);
    const current = { ...revisionsIn(tx, season.id), [season.id]: season.revision };
    if (Object.keys({ ...current, ...revisions }).some((id) => current[id] !== revisions[id])) {
      throw new Refusal("stale_revision");
    }
    return applyImport(tx, { season, jornadas, choices, actor: admin });
  });
  replyJson(event, summary);
}
