import { hasResults, type Jornada } from "@quiniela/domain";
import { type Player, type Scorer, type Sheet, type Tally, tallyJornada } from "@quiniela/scoring-engine";
import { retally, type Tallied } from "@quiniela/scoring-engine/incremental";
import { hashOf } from "../platform/reply";
import { keep, recall } from "../platform/shared-cache";
import { findSheet } from "../stored/sheets";

/** Returns a function that tallies a jornada. It keeps each tally, and scores only the results that differ from it. */
export function createTallier(
  app: App,
  scorer: Scorer,
  players: readonly Player[],
): (jornada: Jornada, kind?: "tally" | "live-tally") => Tally {
  // A tally lists players by position, so it outlives a change of name but not of who plays.
  const basis = hashOf(JSON.stringify([scorer.ruleset, players.map(({ id }) => id)]));

  return (jornada, kind = "tally") => {
    if (!hasResults(jornada)) return [];
    const key = `${kind}.${jornada.id}`;
    const version = `${basis} ${jornada.sheetHash} ${jornada.type}`;
    const kept = recall(app, key, version);
    const earlier = kept && (JSON.parse(kept.text) as Tallied);
    const matches = jornada.matches.map(({ id, result, status }) => ({ id, result, status }));
    if (earlier && JSON.stringify(earlier.matches) === JSON.stringify(matches)) return earlier.tally;

    const sheet = findSheet(app, jornada.id);
    // It has been reopened or deleted since it was read, and so counts for nothing.
    if (!sheet) return [];
    const scorable = { ...jornada, sheet: JSON.parse(sheet.text) as Sheet };
    const isSameSheet = sheet.version === jornada.sheetHash;
    const tally =
      earlier && isSameSheet
        ? retally(scorer, players, scorable, earlier)
        : tallyJornada(scorer, players, scorable);
    if (isSameSheet) keep(app, key, { version, text: JSON.stringify({ matches, tally } satisfies Tallied) });
    return tally;
  };
}
