import type { Season } from "@quiniela/domain";
import { type Delivered, followFeed } from "@quiniela/feed";
import type { Reading } from "@quiniela/importers/portable";
import { applyImport, importTarget } from "../imports/apply-import";
import { storeLiveScores } from "../jornadas/save-live-scores";
import { assign } from "../platform/records";
import { findSeason } from "../stored/seasons";

/** Writes what is new in a reading, and returns what to remember of it. */
export function applyFeed(tx: App, season: Season, { jornadas }: Reading, known: Delivered): Delivered {
  const follow = () => followFeed(jornadas, importTarget(tx, season), known);
  let step = follow();
  if (step.news) {
    const { created, changed } = applyImport(tx, { season, jornadas: step.news });
    if (created.length + changed.length > 0) step = follow();
  }
  for (const [jornadaId, scores] of Object.entries(step.live)) storeLiveScores(tx, jornadaId, scores);
  if (!season.isFed && Object.keys(step.delivered).length > 0) markAsFed(tx, season.id);
  return step.delivered;
}

function markAsFed(tx: App, seasonId: string): void {
  const { revision } = findSeason(tx, seasonId).season;
  tx.save(assign(tx.findRecordById("seasons", seasonId), { isFed: true, revision: revision + 1 }));
}
